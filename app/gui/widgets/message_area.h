#pragma once

#include "gui/widgets/banner.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/progress_line.h"

namespace lineup::app {

/// Wraps the window's content, with a status line below it. Warnings, progress and a status that is too long
/// for that line are notices, for which the content finds a place where they do not move the board.
class MessageArea : public QWidget {
    Q_OBJECT

public:
    MessageArea();

    void setContent(QWidget* content);
    /// The widget that holds the notices. It is hidden while there are none.
    QWidget* notices() const { return m_notices; }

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

    bool eventFilter(QObject* notice, QEvent* event) override;

signals:
    void messageShown(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<QWidget*> allNotices() const { return {m_saving, m_files, m_warning, m_progress, m_longStatus}; }
    void placeStatus();

    Banner* m_saving = new Banner("savingWarning", Banner::Form::Lasting);
    Banner* m_files = new Banner("storageWarning", Banner::Form::Closable);
    Banner* m_warning = new Banner("warning", Banner::Form::Closable);
    ProgressLine* m_progress = new ProgressLine;
    QString m_status;
    QLabel* m_statusLine = shortLabel("news");
    QLabel* m_longStatus = quietLabel("news");
    QWidget* m_notices = nullptr;
};

} // namespace lineup::app
