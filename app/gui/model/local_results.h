#pragma once

#include "gui/model/lesson.h"
#include "gui/model/roster.h"

namespace lineup::app {

/// What the pupils of this computer have done of the lesson, as if each had handed it in after their last
/// answer. It reads every pupil's file.
QList<HandIn> localResultsOf(const Lesson& lesson, const Roster& roster);

} // namespace lineup::app
