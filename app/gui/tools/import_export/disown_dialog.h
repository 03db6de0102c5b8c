#pragma once

#include "gui/model/round.h"

#include <QWidget>

namespace lineup::app {

/// Asks the pupil which answers of this attempt somebody else gave. `disown` gets their positions.
void askWhichAnswersAreOthers(const Round& attempt, QWidget* parent,
                              const std::function<void(const QList<int>&)>& disown);

} // namespace lineup::app
