#include "benchmarks/measure.h"
#include "support/user.h"

namespace lineup::test {
namespace {

constexpr int framesPerMeasure = 201;

QString nameOfSquare(Square square) {
    return QString::fromStdString(square.name());
}

/// Opens a path with the queen's proof on the board, and returns the name of its last square.
QString openQueenWalk(const User& user, int moveCount) {
    const Path walk = queenWalk(moveCount);
    user.paste(textOf(Puzzle(walk)));
    user.clickRowNamed("Queen");
    return nameOfSquare(walk.squares().back());
}

/// The median time of the click that makes the path this long.
double clickToFrame(int moveCount) {
    const User user;
    const QPoint last = user.placeOf("board", openQueenWalk(user, moveCount));
    QWidget* board = user.see("board");
    QList<double> times;
    for (int run = 0; run < framesPerMeasure; ++run) {
        QTest::mouseClick(board, Qt::RightButton, {}, last);
        finishFrame();
        times << millisecondsFor([&] {
            QTest::mouseClick(board, Qt::LeftButton, {}, last);
            finishFrame();
        });
    }
    return median(times);
}

/// The time of each frame of a drag from the last point.
QList<double> dragToFrame(int moveCount) {
    const User user;
    user.carry(openQueenWalk(user, moveCount), "a1");
    QWidget* board = user.see("board");
    QList<double> times;
    for (int run = 1; run <= framesPerMeasure; ++run) {
        const QPoint place = user.placeOf("board", nameOfSquare(Square::fromIndex(run)));
        QMouseEvent move(QEvent::MouseMove, place, board->mapToGlobal(place), Qt::NoButton, Qt::LeftButton,
                         {});
        times << millisecondsFor([&] {
            QCoreApplication::sendEvent(board, &move);
            finishFrame();
        });
    }
    user.letGo("a1");
    return times;
}

} // namespace

void measureFrames() {
    const double one = clickToFrame(1);
    const double thousand = clickToFrame(1000);
    report("Click to frame, 1,000 moves", thousand, "one move", one, "ms");
    report("Click to frame, 10,000 moves", clickToFrame(10'000), "1,000 moves", thousand, "ms");
    const QList<double> drag = dragToFrame(1000);
    report("Drag to frame, 1,000 moves", median(drag), "a click", thousand, "ms");
    report("The same, 95th percentile", percentile(drag, 95), "the median", median(drag), "ms");
    report("The same, slowest", percentile(drag, 100), "the median", median(drag), "ms");
}

} // namespace lineup::test
