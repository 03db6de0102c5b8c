#include "gui/widgets/metrics.h"

#include <QApplication>

#include <cmath>

namespace lineup::app {

QFont scaled(QFont font, qreal factor, QFont::Weight weight) {
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * factor);
    else
        font.setPixelSize(qRound(font.pixelSize() * factor));
    font.setWeight(weight);
    return font;
}

QFont fontForWindowSize(const QWidget* widget) {
    // Full screen is read from the back of a room.
    const QSizeF usual =
        (widget->window()->isFullScreen() ? QSizeF(50, 32) : QSizeF(84, 48)) * em(widget->window());
    const QSizeF size = widget->window()->size();
    const qreal room = std::min(size.width() / usual.width(), size.height() / usual.height());
    return scaled(QApplication::font(), std::clamp(std::floor(room * 4) / 4, 1.0, 2.5));
}

} // namespace lineup::app
