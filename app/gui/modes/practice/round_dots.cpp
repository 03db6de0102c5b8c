#include "gui/modes/practice/round_dots.h"

#include "gui/drawing/colours.h"
#include "gui/widgets/metrics.h"

#include <QPainter>

namespace lineup::app {

void RoundDots::paintEvent(QPaintEvent*) {
    const QList<Task>& tasks = m_trainer.round().tasks;
    const qreal pitch = std::min(0.9 * em(this), width() / static_cast<qreal>(tasks.size()));
    if (pitch < 0.5 * em(this))
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const StatusColours colours = StatusColours::of(palette());
    for (int index = 0; const Task& task : tasks) {
        QColor colour = task.isRight() ? colours.good : colours.bad;
        if (task.isOpen())
            colour =
                palette().color(index == m_trainer.round().position ? QPalette::Highlight : QPalette::Mid);
        painter.setPen(QPen(colour, pitch / 8));
        painter.setBrush(task.isOpen() || task.isRight() ? QBrush(colour) : Qt::NoBrush);
        painter.drawEllipse(QPointF((index++ + 0.5) * pitch, height() / 2.0), pitch * 0.3, pitch * 0.3);
    }
}

} // namespace lineup::app
