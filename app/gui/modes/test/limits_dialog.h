#pragma once

#include "gui/model/settings.h"

#include <QWidget>

namespace lineup::app {

/// Asks for the time and the memory that one test may take, and stores them in the setup.
void askForLimits(Setting<TestSetup>& setup, Limits judgesLimits, QWidget* parent);

} // namespace lineup::app
