#include "gui/widgets/messenger.h"

#include "gui/widgets/accessibility.h"

namespace lineup::app {

void Messenger::frame(QLayout* content) {
    m_news->setMinimumHeight(em(this));
    setLayout(column({m_saving, m_files, m_warning, {content, 1}, m_news}));
    layout()->setContentsMargins(em(this) * 2 / 3, em(this) / 3, em(this) * 2 / 3, em(this) / 6);
    layout()->setSpacing(em(this) / 4);
}

void Messenger::note(const QString& message) {
    m_warning->setWarning({});
    m_news->setText(message);
    announce(this, message);
    emit said(message);
}

void Messenger::warn(const Warning& warning) {
    // A list of bad puzzles comes beside the news of the good ones. Any other warning replaces the news.
    if (warning.details.isEmpty())
        clearNews();
    m_warning->setWarning(warning);
    emit said(warning.message);
}

} // namespace lineup::app
