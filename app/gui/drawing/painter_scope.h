#pragma once

#include <QPainter>

namespace lineup::app {

/// Turns antialiasing on, and restores the painter's state at the end of the scope.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : m_painter(painter) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
    }
    ~PainterScope() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(PainterScope)

private:
    QPainter& m_painter;
};

} // namespace lineup::app
