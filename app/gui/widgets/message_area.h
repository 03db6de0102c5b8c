#pragma once

#include "gui/widgets/banner.h"
#include "gui/widgets/labels.h"

namespace lineup::app {

/// Wraps the window's content, with warnings above it and a status line below.
class MessageArea : public QWidget {
    Q_OBJECT

public:
    void setContent(QLayout* content);

    /// It also removes the last warning.
    void showStatus(const QString& message);
    /// It also removes an offer, which was about the state that has now changed.
    void clearStatus();
    void warn(const Warning& warning);
    /// It cannot be dismissed. An empty warning removes it.
    void setSavingWarning(const Warning& warning) { m_saving->setWarning(warning); }
    /// These add up until the user dismisses them.
    void warnAboutFile(const QString& message) {
        m_files->setWarning({(m_files->message() + '\n' + message).trimmed()});
    }

signals:
    void messageShown(const QString& message);

private:
    Banner* m_saving = new Banner("savingWarning", Banner::Form::Lasting);
    Banner* m_files = new Banner("storageWarning", Banner::Form::Closable);
    Banner* m_warning = new Banner("warning", Banner::Form::Closable);
    QLabel* m_status = quietLabel("news");
};

} // namespace lineup::app
