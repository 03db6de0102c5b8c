#pragma once

#include "gui/drawing/colours.h"

#include <lineup/chess/piece.h>
#include <lineup/dice/dice.h>

#include <QPainter>

#include <algorithm>
#include <variant>

namespace lineup::app {

/// Thin lines between squares. For each square, the later squares that it is joined to.
using Trace = std::array<SquareSet, Square::count>;

/// Marks on a board. Nothing here knows the rules that put them there.
///
/// Each colour has one meaning: blue is the path, green is a possible move or place, purple is what is
/// wrong, and amber is a hint.
struct BoardScene {
    struct Arrow {
        Square from;
        Square to;
        int number = 0;
        qreal opacity = 1;
        int lane = 0; ///< Arrows that overlap lie side by side. Lane 0 joins the squares' centres.
        bool impossible = false;
    };
    struct Waypoint {
        Square square;
        int number = 0;       ///< Of several visits, the one nearest the move in view.
        QString label{};      ///< A point with no label is a dot on the trace.
        bool current = false; ///< The next move starts here.
        bool inspected = false;
    };
    enum class PieceRole : quint8 { Main, Blocker };
    struct PieceMark {
        Square square;
        Piece piece;
        PieceRole role = PieceRole::Main;
        QPointF shift{}; ///< How far it is from its square, in squares, during an animation or a drag.
    };

    bool flipped = false;

    // The puzzle.
    SquareSet lit{};
    std::vector<Arrow> arrows{};
    Trace trace{}; ///< The moves that have no arrow.
    std::vector<Waypoint> waypoints{};
    int inView = 0;      ///< The number of the move in view.
    SquareSet vacated{}; ///< Where a point or a piece stood before it was picked up.

    // The proof.
    std::vector<PieceMark> pieces{};
    SquareSet dots{};
    SquareSet places{};  ///< Where else the piece could stand. Their corners are marked.
    SquareSet faults{};  ///< These have a cross.
    SquareSet missing{}; ///< Unlit squares that would be lit. These have a plus.
    SquareSet hints{};

    PieceMark* mainPiece() {
        const auto found = std::ranges::find(pieces, PieceRole::Main, &PieceMark::role);
        return found == pieces.end() ? nullptr : &*found;
    }
};

struct DiceScene {
    Dice dice{};
    bool leaveRoomForHiddenFaces = false; ///< So that the die stays centred when they appear.
    std::vector<Face> hiddenFaces{};      ///< Three that keep the rule, if the collector fits.
    std::vector<bool> verdicts{};         ///< A tick or a cross for each face, or else empty.
    std::vector<int> hints{};
    std::optional<int> chosen{}; ///< The face that is being edited.
};

using Scene = std::variant<BoardScene, DiceScene>;

class TraceCache;

/// The one painting code for the screen, pictures and paper. Each scene fits itself into `area`. A view that
/// paints its board often passes a cache.
void paint(QPainter& painter, const QRectF& area, const BoardScene& scene, const SceneStyle& style,
           TraceCache* cache = nullptr);
void paint(QPainter& painter, const QRectF& area, const DiceScene& scene, const SceneStyle& style);

inline void paintScene(QPainter& painter, const QRectF& area, const Scene& scene, const SceneStyle& style) {
    std::visit([&](const auto& marks) { paint(painter, area, marks, style); }, scene);
}

} // namespace lineup::app
