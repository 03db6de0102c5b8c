#pragma once

#include "gui/model/settings.h"

#include <QFormLayout>

namespace lineup::app {

/// Adds the rows for the settings that homework and a worksheet share: the name, the level and the titles.
void addLessonRows(QFormLayout* form, Settings& settings);

} // namespace lineup::app
