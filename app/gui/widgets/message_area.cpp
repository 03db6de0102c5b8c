#include "gui/widgets/message_area.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"

namespace lineup::app {

void MessageArea::setContent(QLayout* content) {
    m_status->setMinimumHeight(em(this));
    setLayout(column({m_saving, m_files, m_warning, {content, 1}, m_progress, m_status}));
    layout()->setContentsMargins(em(this) * 2 / 3, em(this) / 3, em(this) * 2 / 3, em(this) / 6);
    layout()->setSpacing(em(this) / 4);
}

void MessageArea::showStatus(const QString& message) {
    dismissWarning();
    m_status->setText(message);
    announce(this, message);
    emit messageShown(message);
}

void MessageArea::clearStatus() {
    m_status->clear();
    if (m_warning->isOffer())
        dismissWarning();
}

void MessageArea::warn(const Warning& warning) {
    // A list of bad puzzles is shown beside the status about the good ones. Other warnings replace the
    // status.
    if (warning.details.isEmpty())
        clearStatus();
    m_warning->setWarning(warning);
    emit messageShown(warning.message);
}

void MessageArea::dismissWarning() {
    m_warning->setWarning({});
}

void MessageArea::setSavingWarning(const Warning& warning) {
    m_saving->setWarning(warning);
}

void MessageArea::warnAboutFile(const QString& message) {
    const QString allMessages = m_files->message() + '\n' + message;
    m_files->setWarning({.message = allMessages.trimmed()});
}

} // namespace lineup::app
