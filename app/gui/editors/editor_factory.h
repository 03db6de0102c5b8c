#pragma once

#include "gui/editors/editor.h"

namespace lineup::app {

Editor* makeEditor(Kind kind, Access access);

} // namespace lineup::app
