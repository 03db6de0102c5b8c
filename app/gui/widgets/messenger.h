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
    /// Trouble with saved work stays until the user dismisses it.
    void warnAboutStorage(const QString& message) {
        m_storage->setWarning({(m_storage->message() + '\n' + message).trimmed()});
    }
    void clearNews() { m_news->clear(); }

signals:
    void said(const QString& message);

private:
    Banner* m_storage = new Banner("storageWarning", true);
    Banner* m_warning = new Banner("warning", true);
    QLabel* m_news = quietLabel("news");
};

} // namespace lineup::app
