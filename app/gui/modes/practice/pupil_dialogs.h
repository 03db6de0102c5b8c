#pragma once

#include "gui/model/workspace.h"

#include <QWidget>

namespace lineup::app {

// A pupil who is chosen or added during homework gets that homework, if it is new to them.
void choosePupil(Workspace& workspace, const Pupil& pupil, QWidget* parent);
void askToAddPupil(Workspace& workspace, QWidget* parent);
/// Somebody who says that the work under the old name is not theirs is added as a new pupil.
void askToRenamePupil(Workspace& workspace, QWidget* parent);
/// For the homework on show.
void askToDisownAnswers(Trainer& trainer, QWidget* parent);
void askToForgetPupil(Roster& roster, QWidget* parent);
void askToForgetPupils(Roster& roster, QWidget* parent);

/// Homework is handed in under a name, so the guest is asked for one. Returns false if they cancel.
bool requirePupilName(Roster& roster, QWidget* parent);

} // namespace lineup::app
