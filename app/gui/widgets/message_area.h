#pragma once

#include "gui/widgets/banner.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/progress_line.h"

namespace lineup::app {

/// Wraps the window's content, with warnings above it, and progress and a status line below.
class MessageArea : public QWidget {
    Q_OBJECT

public:
    void setContent(QLayout* content);

    /// Replaces the status, and removes the last warning.
    void showStatus(const QString& message);
    /// Removes the status and any offer, since both were about a state that has now changed.
    void clearStatus();

    void warn(const Warning& warning);
    void dismissWarning();
    /// Shows a warning that the user cannot dismiss. An empty warning removes it.
    void setSavingWarning(const Warning& warning);
    /// Adds a line to the warnings about saved files, which stay until the user dismisses them.
    void warnAboutFile(const QString& message);

    ProgressLine& progress() { return *m_progress; }

signals:
    void messageShown(const QString& message);

private:
    Banner* m_saving = new Banner("savingWarning", Banner::Form::Lasting);
    Banner* m_files = new Banner("storageWarning", Banner::Form::Closable);
    Banner* m_warning = new Banner("warning", Banner::Form::Closable);
    ProgressLine* m_progress = new ProgressLine;
    QLabel* m_status = quietLabel("news");
};

} // namespace lineup::app
