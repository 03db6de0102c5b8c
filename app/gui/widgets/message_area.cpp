#include "gui/widgets/message_area.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "gui/widgets/scrolling_box.h"

#include <QEvent>

namespace lineup::app {

MessageArea::MessageArea() {
    QBoxLayout* notices = column({});
    m_longStatus->hide();
    for (QWidget* notice : allNotices())
        notices->addWidget(notice);
    m_notices = new ScrollingBox(widgetWith(notices));
    m_notices->setParent(this);
    m_notices->hide();
    for (QWidget* notice : allNotices())
        notice->installEventFilter(this);
}

void MessageArea::setContent(QWidget* content) {
    m_statusLine->setFixedHeight(em(this) + 2);
    m_statusLine->setMinimumWidth(1);
    setLayout(column({{content, 1}, retainingSize(m_statusLine)}));
    layout()->setContentsMargins(em(this) * 2 / 3, em(this) / 3, em(this) * 2 / 3, em(this) / 6);
    layout()->setSpacing(em(this) / 4);
}

void MessageArea::showStatus(const QString& message) {
    dismissWarning();
    m_status = message;
    placeStatus();
    announce(this, message);
    emit messageShown(message);
}

void MessageArea::clearStatus() {
    m_status.clear();
    placeStatus();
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

bool MessageArea::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)
        m_notices->setHidden(std::ranges::all_of(allNotices(), &QWidget::isHidden));
    return false;
}

void MessageArea::resizeEvent(QResizeEvent*) {
    placeStatus();
}

void MessageArea::placeStatus() {
    const int neededWidth = fontMetrics().horizontalAdvance(m_status) + em(this);
    const bool fitsLine = neededWidth <= layout()->contentsRect().width() && !m_status.contains('\n');
    const bool isLong = !m_status.isEmpty() && !fitsLine;
    m_statusLine->setText(isLong ? QString() : m_status);
    m_longStatus->setText(isLong ? m_status : QString());
    m_statusLine->setHidden(isLong);
    m_longStatus->setVisible(isLong);
}

} // namespace lineup::app
