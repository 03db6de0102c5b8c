#include "gui/editors/shown_path.h"
#include "support/user.h"

using namespace lineup;
using namespace lineup::test;
using app::BoardDrag;
using app::DragHandle;
using app::ShownPath;

namespace {

Square on(const QString& name) {
    return squares(name).front();
}

QString pointsOf(const ShownPath& path) {
    QStringList names;
    for (const Square square : path.squares)
        names << QString::fromStdString(square.name());
    return names.join(' ');
}

BoardDrag mouseDrag(DragHandle handle, const QString& from, const QString& to) {
    return {.handle = handle, .from = on(from), .to = on(to), .mouse = QLineF()};
}

} // namespace

/// The rules for editing a path, with no window.
class ShownPathTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstSquareStartsThePath() {
        const ShownPath started = ShownPath().withMoveTo(on("e2"));
        QCOMPARE(pointsOf(started), "e2");
        QCOMPARE(started.step, 0);
    }

    void aMoveGoesAfterTheCurrentOne() {
        const ShownPath path{.squares = squares("e2 e4 e5"), .step = 1};
        QCOMPARE(pointsOf(path.withMoveTo(on("a4"))), "e2 e4 a4 e5");
        QCOMPARE(path.withMoveTo(on("a4")).step, 2);
    }

    void noMoveIsAddedThatGoesNowhere() {
        const ShownPath path{.squares = squares("e2 e4 e5"), .step = 1};
        QCOMPARE(pointsOf(path.withMoveTo(on("e4"))), "e2 e4 e5");
        QCOMPARE(path.withMoveTo(on("e4")).step, 1);
        QCOMPARE(pointsOf(path.withMoveTo(on("e5"))), "e2 e4 e5");
        QCOMPARE(path.withMoveTo(on("e5")).step, 2);
        QCOMPARE(pointsOf(path.withMoveThrough(1, on("e2"))), "e2 e4 e5");
        QCOMPARE(pointsOf(path.withMoveThrough(1, on("e4"))), "e2 e4 e5");
    }

    void theLongestPathDoesNotGrow() {
        const ShownPath full{.squares = std::vector<Square>(Path::maxMoves + 1), .step = 5};
        QCOMPARE(full.withMoveTo(on("h8")).lastPoint(), Path::maxMoves);
        QCOMPARE(full.withMoveTo(on("h8")).step, 5);
        QCOMPARE(full.withMoveThrough(1, on("h8")).lastPoint(), Path::maxMoves);
    }

    void theCurrentMoveStaysOnItsSquareWhenOthersComeAndGo() {
        const ShownPath path{.squares = squares("a1 b2 c3 d4"), .step = 2};
        QCOMPARE(path.withMoveThrough(2, on("h1")).step, 3);
        QCOMPARE(path.withMoveThrough(3, on("h1")).step, 2);
        QCOMPARE(path.withoutPoint(0).step, 1);
        QCOMPARE(path.withoutPoint(3).step, 2);
        QCOMPARE(pointsOf(path.cutAfter(2)), "a1 b2 c3");
    }

    void aFailedMoveIsMended() {
        const ShownPath path{.squares = squares("a1 h8 a2"), .step = 2, .failedMove = 1};
        QCOMPARE(pointsOf(path.withFailedMoveTo(on("a8"))), "a1 a8 a2");
        QCOMPARE(pointsOf(path.withFailedMoveTo(on("a2"))), "a1 a2");
        QCOMPARE(pointsOf(path.withFailedMoveTo(on("a1"))), "a1 h8 a2");
    }

    void eachHandleHasItsOwnDrag() {
        using enum DragHandle::Type;
        const ShownPath path{.squares = squares("a1 b2 c3"), .step = 2};
        QCOMPARE(pointsOf(path.afterDrag(mouseDrag({Waypoint, 1}, "b2", "h1"))), "a1 h1 c3");
        QCOMPARE(pointsOf(path.afterDrag(mouseDrag({Arrow, 2}, "b2", "h1"))), "a1 b2 h1 c3");
        QCOMPARE(pointsOf(path.afterDrag(mouseDrag({Piece}, "c3", "h1"))), "a1 b2 c3 h1");
        QCOMPARE(pointsOf(path.afterDrag(mouseDrag({FreeSquare}, "g1", "h1"))), "a1 b2 c3 g1 h1");
    }

    void theMouseDrawsFromTheLastPointButTheKeysMoveIt() {
        const ShownPath path{.squares = squares("a1 b2 c3"), .step = 0};
        const DragHandle last{DragHandle::Type::Waypoint, 2};
        const BoardDrag keyDrag{.handle = last, .from = on("c3"), .to = on("h1")};
        QCOMPARE(pointsOf(path.afterDrag(mouseDrag(last, "c3", "h1"))), "a1 b2 c3 h1");
        QCOMPARE(pointsOf(path.afterDrag(keyDrag)), "a1 b2 h1");
    }

    void aDragThatEndsOffTheBoardChangesNothing() {
        const ShownPath path{.squares = squares("a1 b2 c3"), .step = 2};
        const BoardDrag drag{.handle = {DragHandle::Type::Waypoint, 1}, .from = on("b2"), .to = std::nullopt};
        QCOMPARE(pointsOf(path.afterDrag(drag)), "a1 b2 c3");
    }

    void thePieceOnAnInspectedMoveCarriesItsPoint() {
        const ShownPath path{.squares = squares("a1 b2 c3"), .step = 2, .inspected = 1};
        QCOMPARE(pointsOf(path.afterDrag(mouseDrag({DragHandle::Type::Piece}, "b2", "h1"))), "a1 h1 c3");
    }

    void aSmallChangeIsInspectedAndKeepsTheCurrentMove() {
        const ShownPath path{.squares = squares("a1 b2 c3 d4 e5"), .step = 4};
        const ShownPath moved = path.changedTo(squares("a1 h1 c3 d4 e5"));
        QCOMPARE(moved.inspected, 1);
        QCOMPARE(moved.step, 4);
        const ShownPath shorter = path.changedTo(squares("a1 b2 d4 e5"));
        QCOMPARE(shorter.inspected, 2);
        QCOMPARE(shorter.step, 3);
    }

    void anyOtherChangeShowsTheEnd() {
        const ShownPath path{.squares = squares("a1 b2 c3 d4 e5"), .step = 1};
        for (const char* other : {"a1 b2 c3 d4", "a1 b2 c3 d4 e5 f6", "h1 h2 h3 h4 e5", "h8"}) {
            const ShownPath changed = path.changedTo(squares(other));
            QCOMPARE(changed.inspected, std::nullopt);
            QCOMPARE(changed.step, changed.lastPoint());
        }
    }
};

QTEST_APPLESS_MAIN(ShownPathTest)
#include "shown_path_test.moc"
