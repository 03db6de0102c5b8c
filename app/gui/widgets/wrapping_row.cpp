#include "gui/widgets/wrapping_row.h"

#include "gui/widgets/layouts.h"

#include <QEvent>

namespace lineup::app {

WrappingRow::WrappingRow(QLayout* first, QLayout* second)
    : m_first(first), m_second(second), m_groups(row({{first, 1}, second})) {
    setLayout(m_groups);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize WrappingRow::sizeHint() const {
    const int width = m_first->sizeHint().width() + m_groups->spacing() + m_second->sizeHint().width();
    return {width, m_groups->sizeHint().height()};
}

QSize WrappingRow::minimumSizeHint() const {
    const int width = std::max(m_first->minimumSize().width(), m_second->minimumSize().width());
    return {width, m_groups->minimumSize().height()};
}

bool WrappingRow::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::LayoutRequest || type == QEvent::Show)
        wrapIfNarrow();
    return QWidget::event(event);
}

void WrappingRow::wrapIfNarrow() {
    const bool isNarrow = width() < sizeHint().width();
    m_groups->setDirection(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    // A label that wraps may need more than the size hint, which a fixed height would refuse.
    setSizePolicy(QSizePolicy::Preferred, hasHeightForWidth() ? QSizePolicy::Minimum : QSizePolicy::Fixed);
}

} // namespace lineup::app
