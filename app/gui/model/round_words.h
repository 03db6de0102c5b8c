#pragma once

#include "gui/model/round.h"
#include "judge/pupil.h"

// Sentences about a round, its tasks and its pupil.
namespace lineup::app {

/// The pupil's name, or "Guest".
QString shownName(const Pupil& pupil);
/// "Homework “The knight”".
QString titleOf(const Round& homework);
/// "Nobody" or, if some candidates are not asked about, "None of these".
QString nobodyIn(const Task& task);
/// "wrong; missed: knight".
QString outcomeOf(const Task& task);
/// "Right: 4 of 6 (1 with hints)".
QString scoreOf(const Round& round);
/// "2 of them fit", where the level tells a pupil so much. Otherwise empty.
QString clueTo(const Task& task, Level level);

} // namespace lineup::app
