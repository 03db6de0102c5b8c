#pragma once

#include "gui/drawing/colours.h"

#include <lineup/chess/piece.h>
#include <lineup/dice/dice.h>

#include <QPainter>

#include <algorithm>
#include <variant>

namespace lineup::app {

/// Marks on a board. Nothing here knows the rules that put them there.
struct BoardScene {
    struct Arrow {
        Square from;
        Square to;
        int number = 0;
        qreal opacity = 1;
        bool bent = false; ///< It curves round other marks.
        bool faulty = false;
    };
    struct Stop {
        Square square;
        int number = 0; ///< Of several visits, the one nearest the move in view.
        QString label;
        qreal opacity = 1;
        bool current = false;
    };
    struct Figure {
        Square square;
        Piece piece;
        bool minor = false; ///< Drawn smaller.
        QPointF shift{};    ///< How far it is from its square, in squares, while it glides or is carried.
    };

    bool flipped = false;

    // The puzzle, in blue and green.
    SquareSet lit{};
    std::vector<Arrow> arrows{};
    std::vector<Stop> stops{};
    int inView = 0;      ///< The number of the move in view.
    SquareSet vacated{}; ///< Where a point or a piece stood before it was picked up.

    // The proof, in purple.
    std::vector<Figure> figures{};
    SquareSet dots{};
    SquareSet rings{};
    SquareSet faults{};
    SquareSet toggles{}; ///< They are drawn as already switched.
    SquareSet spotlights{};

    Figure* mainFigure() {
        const auto found = std::ranges::find(figures, false, &Figure::minor);
        return found == figures.end() ? nullptr : &*found;
    }
};

struct DiceScene {
    Dice dice{};
    bool sideRoom = false; ///< It keeps room for hidden faces, and so does not move when they come.
    std::optional<Dice::Faces> hidden{};
    std::vector<int> faults{};
    std::vector<int> spotlights{};
};

using Scene = std::variant<BoardScene, DiceScene>;

/// The width that a scene needs, for a height of 1.
inline qreal aspectOf(const Scene& scene) {
    constexpr qreal unfoldedDie = 1.25;
    const auto* dice = std::get_if<DiceScene>(&scene);
    return dice && dice->hidden ? unfoldedDie : 1;
}

/// The one painting code for the screen, pictures and paper. Each scene fits itself into `area`.
void paint(QPainter& painter, const QRectF& area, const BoardScene& scene, const Ink& ink);
void paint(QPainter& painter, const QRectF& area, const DiceScene& scene, const Ink& ink);

/// A small die, without the names of its colours.
void paintSmallDie(QPainter& painter, const QRectF& area, const Dice& dice);

/// A face's number in its style, within a square.
void paintNumeral(QPainter& painter, const QRectF& rect, Face face, const QColor& colour);

inline void paintScene(QPainter& painter, const QRectF& area, const Scene& scene, const Ink& ink) {
    std::visit([&](const auto& marks) { paint(painter, area, marks, ink); }, scene);
}

} // namespace lineup::app
