#pragma once

#include "gui/model/trainer.h"

#include <QWidget>

namespace lineup::app {

/// The pupil's name, or "Guest".
QString shownName(const Progress& pupil);

void askToAddPupil(Trainer& trainer, QWidget* parent);
void askToRenamePupil(Trainer& trainer, QWidget* parent);
void askToForgetPupil(Trainer& trainer, QWidget* parent);

/// The name to hand homework in under. The guest is asked for one. Returns nothing if they cancel.
std::optional<QString> requirePupilName(Trainer& trainer, QWidget* parent);

} // namespace lineup::app
