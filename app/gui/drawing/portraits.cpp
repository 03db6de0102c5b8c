#include "gui/drawing/portraits.h"

#include "gui/drawing/scene.h"
#include "gui/drawing/shapes.h"
#include "gui/drawing/stamp.h"
#include "presentation/text.h"

#include <lineup/internal/table.h>
#include <lineup/text/read.h>

namespace lineup::app {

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
    stamp(painter, rect, key, [&](QPainter& inner, const QRectF& place) {
        if (piece)
            paintPiece(inner, place, *piece);
        else
            paintSmallDie(inner, place, dieOf(std::get<Collector>(who)));
    });
}

} // namespace lineup::app
