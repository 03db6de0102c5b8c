#include "gui/window/message_area.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/parts.h"

namespace lineup::app {

MessageArea::MessageArea(const Messenger& messenger, QLayout* content) : m_news(quietLabel("news")) {
    m_news->setMinimumHeight(em(this));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(em(this) * 2 / 3, em(this) / 3, em(this) * 2 / 3, em(this) / 4);
    column->setSpacing(em(this) / 4);
    column->addWidget(m_storage);
    column->addWidget(m_warning);
    column->addLayout(content, 1);
    column->addWidget(m_news);

    connect(&messenger, &Messenger::noted, this, [this](const QString& message) {
        m_warning->setMessage({});
        m_news->setText(message);
        announce(this, message);
    });
    connect(&messenger, &Messenger::warned, this, [this](const QString& message, const QString& details) {
        // A list of bad puzzles comes beside the news of the good ones. Any other warning replaces the news.
        if (details.isEmpty())
            clearNews();
        m_warning->setMessage(message, details);
    });
}

} // namespace lineup::app
