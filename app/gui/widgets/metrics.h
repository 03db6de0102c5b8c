#pragma once

#include <QWidget>

namespace lineup::app {

/// The height of a line of text, which is the unit of every size in the window.
inline int em(const QWidget* widget) {
    return widget->fontMetrics().height();
}

/// The minimum height of a button, and of anything in a row with one.
inline int controlHeight(const QWidget* widget) {
    return em(widget) * 15 / 8;
}

QFont scaled(QFont font, qreal factor, QFont::Weight weight = QFont::Normal);

/// The application's font, enlarged in steps for a window much larger than usual.
QFont fontForWindowSize(const QWidget* widget);

} // namespace lineup::app
