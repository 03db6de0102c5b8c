#include "gui/drawing/portraits.h"

#include "gui/drawing/painting.h"
#include "gui/drawing/scene.h"
#include "presentation/text.h"

#include <lineup/internal/table.h>
#include <lineup/text/read.h>

#include <QSvgRenderer>

namespace lineup::app {
namespace {

/// Every piece but the white pawn is black.
void paintPiece(QPainter& painter, const QRectF& rect, Piece piece) {
    QSvgRenderer drawing(":/pieces/" + toQString(name(piece)).section(' ', -1) + ".svg");
    // Each file has the piece in each colour that it can have.
    const QString colour = piece == Piece::WhitePawn ? "white" : "black";
    const qreal scale = rect.width() / drawing.viewBoxF().width();
    drawing.render(
        &painter, colour,
        QTransform(scale, 0, 0, scale, rect.x(), rect.y()).mapRect(drawing.boundsOnElement(colour)));
}

} // namespace

Dice dieOf(Collector collector) {
    using enum Collector;
    constexpr Table<Dice::candidates, const char*> faces{{
        {John, "R .\nS ...\nS .....\n"},
        {David, "O ..\nS 4\nO 3\n"},
        {Peter, "W .\nW 2\nW V\n"},
        {Robert, "B .\nW 2\nB V\n"},
        {Mark, "W 1\nB 2\nW 3\n"},
        {Paul, "S 2\nS 3\nO ....\n"},
        {Patrick, "P .\nP 2\nP V\n"},
        {Jack, "Y I\nR 2\nY V\n"},
        {Max, "R 1\nG 2\nS 3\n"},
        {Alex, "G .\nR 2\nS V\n"},
    }};
    return std::get<Dice>(read(faces[collector]).puzzle.value());
}

void paintPortrait(QPainter& painter, const QRectF& rect, const Candidate& who) {
    const auto* piece = std::get_if<Piece>(&who);
    const QString key = toQString(piece ? name(*piece) : name(std::get<Collector>(who)));
    drawCached(painter, rect, key, [&](QPainter& inner, const QRectF& place) {
        if (piece)
            paintPiece(inner, place, *piece);
        else
            paint(inner, place, DiceScene{dieOf(std::get<Collector>(who))}, SceneStyle());
    });
}

} // namespace lineup::app
