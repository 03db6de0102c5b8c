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

BoardDrag mouseDrag(DragHandle handle, const QString& from) {
    return {.handle = handle, .from = on(from), .mouse = QLineF()};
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
        QCOMPARE(pointsOf(path.cutAtStep()), "a1 b2 c3");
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
        QCOMPARE(pointsOf(path.afterDrag(mouseDrag({Waypoint, 1}, "b2"), on("h1"))), "a1 h1 c3");
        QCOMPARE(pointsOf(path.afterDrag(mouseDrag({Arrow, 2}, "b2"), on("h1"))), "a1 b2 h1 c3");
        QCOMPARE(pointsOf(path.afterDrag(mouseDrag({Piece}, "c3"), on("h1"))), "a1 b2 c3 h1");
        QCOMPARE(pointsOf(path.afterDrag(mouseDrag({FreeSquare}, "g1"), on("h1"))), "a1 b2 c3 g1 h1");
    }

    void theMouseDrawsFromTheLastPointButTheKeysMoveIt() {
        const ShownPath path{.squares = squares("a1 b2 c3"), .step = 0};
        const DragHandle last{DragHandle::Type::Waypoint, 2};
        const BoardDrag keyDrag{.handle = last, .from = on("c3")};
        QCOMPARE(pointsOf(path.afterDrag(mouseDrag(last, "c3"), on("h1"))), "a1 b2 c3 h1");
        QCOMPARE(pointsOf(path.afterDrag(keyDrag, on("h1"))), "a1 b2 h1");
    }
};

QTEST_APPLESS_MAIN(ShownPathTest)
#include "shown_path_test.moc"
