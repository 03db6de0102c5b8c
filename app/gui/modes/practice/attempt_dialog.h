#pragma once

#include "gui/model/hand_in.h"

#include <functional>

class QWidget;

namespace lineup::app {

/// Asks the teacher which of a row's later attempts is another pupil's, and that pupil's name. `all` are the
/// pupils of the table.
void askWhoseAttempt(const QList<HandIn>& attempts, const QList<Pupil>& all, QWidget* parent,
                     const std::function<void(const QUuid& handIn, const QString& name)>& separate);

} // namespace lineup::app
