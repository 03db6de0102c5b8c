#pragma once

#include <lineup/chess/piece.h>

#include <QIcon>
#include <QPainter>

// Small vector drawings, shared by pictures and widgets.
namespace lineup::app {

enum class Symbol : quint8 {
    Tick,
    Cross,
    Plus,
    Minus,
    Down,
    Up,
    Undo,
    Redo,
    Copy,
    Previous,
    Next,
    Play,
    Pause,
    Cut,
    Clear,
    Flip,
    Question,
    List,
    Unfolded
};

/// `stroke` is in tenths of the width.
void paintSymbol(QPainter& painter, const QRectF& rect, Symbol symbol, const QColor& colour,
                 qreal stroke = 1.6);

/// A white symbol on a disc.
void paintBadge(QPainter& painter, const QRectF& rect, Symbol symbol, const QColor& colour);

/// An icon in the colour of the palette's text.
QIcon iconOf(Symbol symbol);

enum class Lettering : quint8 { Plain, Bold, Serif };

/// Centred text, `height` units tall, or smaller if it would not fit the rectangle.
void paintLettering(QPainter& painter, const QRectF& rect, const QString& text, qreal height,
                    const QColor& colour, Lettering style = Lettering::Bold);

/// Every piece but the white pawn is black.
void paintPiece(QPainter& painter, const QRectF& rect, Piece piece);

/// Restores the painter's state at the end of a scope.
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
