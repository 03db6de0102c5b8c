#pragma once

#include "gui/widgets/banner.h"
#include "gui/widgets/messenger.h"

#include <QVBoxLayout>

namespace lineup::app {

/// Frames the window's content with its messages: warnings above, and quiet news below.
class MessageArea : public QWidget {
public:
    MessageArea(const Messenger& messenger, QLayout* content);

    /// Trouble with saved work stays until the user dismisses it.
    void warnAboutStorage(const QString& message) { m_storage->addMessage(message); }
    void clearNews() { m_news->clear(); }

private:
    Banner* m_storage = new Banner("storageWarning", true);
    Banner* m_warning = new Banner("warning", true);
    QLabel* m_news;
};

} // namespace lineup::app
