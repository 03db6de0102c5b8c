#pragma once

#include <QPalette>

namespace lineup::app {

QPalette lightPalette();
QPalette darkPalette();

} // namespace lineup::app
