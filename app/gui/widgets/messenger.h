#pragma once

#include "gui/widgets/banner.h"
#include "gui/widgets/parts.h"

namespace lineup::app {

/// Frames the window's content with what its parts have to say: warnings above, and quiet news below.
class Messenger : public QWidget {
    Q_OBJECT

public:
    void frame(QLayout* content);

    /// Quiet news, which also withdraws the last warning.
    void note(const QString& message);
    void warn(const Warning& warning);
    /// It stays until the trouble ends, which an empty warning says.
    void showSavingTrouble(const Warning& warning) { m_saving->setWarning(warning); }
    /// These gather until the user dismisses them.
    void warnAboutFile(const QString& message) {
        m_files->setWarning({(m_files->message() + '\n' + message).trimmed()});
    }
    void clearNews() { m_news->setText({}); }

signals:
    void said(const QString& message);

private:
    Banner* m_saving = new Banner("savingWarning", false);
    Banner* m_files = new Banner("storageWarning", true);
    Banner* m_warning = new Banner("warning", true);
    QLabel* m_news = quietLabel("news");
};

} // namespace lineup::app
