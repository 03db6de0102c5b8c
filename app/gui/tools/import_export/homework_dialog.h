#pragma once

#include "gui/model/workspace.h"
#include "gui/widgets/form_dialog.h"

namespace lineup::app {

/// Asks who is solving, and starts the homework for them or goes on with it. With `keepAsLesson`, a teacher
/// may do that instead.
FormDialog* openHomeworkDialog(Workspace& workspace, const Round& homework, QWidget* parent,
                               const std::function<void()>& keepAsLesson = {});

/// A name of their own lets a namesake find their work next time. Returns the whole name, which is empty if
/// they cancel.
QString askForSurnameOf(const QString& name, QWidget* parent);

} // namespace lineup::app
