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
        bool bent = false; ///< Curved, to pass round other marks.
        bool impossible = false;
    };
    struct Waypoint {
        Square square;
        int number = 0; ///< Of several visits, the one nearest the move in view.
        QString label;
        qreal opacity = 1;
        bool current = false;
    };
    /// A blocker is drawn smaller. A piece that is only tried on a square, and fails there, is drawn faintly.
    enum class PieceRole : quint8 { Main, Blocker, Tried };
    struct PieceMark {
        Square square;
        Piece piece;
        PieceRole role = PieceRole::Main;
        QPointF shift{}; ///< How far it is from its square, in squares, during an animation or a drag.
    };

    bool flipped = false;

    // The puzzle, in blue and green.
    SquareSet lit{};
    std::vector<Arrow> arrows{};
    std::vector<Waypoint> waypoints{};
    int inView = 0;      ///< The number of the move in view.
    SquareSet vacated{}; ///< Where a point or a piece stood before it was picked up.

    // The proof, in purple.
    std::vector<PieceMark> pieces{};
    SquareSet dots{};
    SquareSet places{}; ///< Where else the piece could stand. Their corners are marked.
    SquareSet faults{};
    SquareSet toggles{}; ///< Squares to switch. They are drawn as if that were done.
    SquareSet hints{};

    PieceMark* mainPiece() {
        const auto found = std::ranges::find(pieces, PieceRole::Main, &PieceMark::role);
        return found == pieces.end() ? nullptr : &*found;
    }
};

struct DiceScene {
    Dice dice{};
    bool leaveRoomForHiddenFaces = false; ///< So that the die stays centred when they appear.
    /// Three that keep the rule, if the collector fits. They lie beside the die, whose faces are then ticked.
    std::vector<Face> hiddenFaces{};
    std::vector<int> faults{};
    std::vector<int> hints{};
    std::optional<int> chosen{}; ///< The face that is being edited.
};

using Scene = std::variant<BoardScene, DiceScene>;

/// The one painting code for the screen, pictures and paper. Each scene fits itself into `area`.
void paint(QPainter& painter, const QRectF& area, const BoardScene& scene, const SceneStyle& style);
void paint(QPainter& painter, const QRectF& area, const DiceScene& scene, const SceneStyle& style);

inline void paintScene(QPainter& painter, const QRectF& area, const Scene& scene, const SceneStyle& style) {
    std::visit([&](const auto& marks) { paint(painter, area, marks, style); }, scene);
}

} // namespace lineup::app
