#include "benchmarks/measure.h"
#include "support/user.h"

#include <lineup/internal/generate.h>
#include <lineup/internal/stream.h>

namespace lineup::test {
namespace {

/// Runs pending layouts and painting, and waits until the display has taken the frame.
void finishFrame() {
    QCoreApplication::processEvents();
    QGuiApplication::sync();
}

Path queenWalk(int moveCount) {
    Random random(1);
    std::vector<Square> walk{Square()};
    while (std::ssize(walk) <= moveCount)
        walk.push_back(random.pick(moves(Piece::Queen, walk.back())));
    return Path::through(walk).value();
}

/// The click that makes the path this long, with the queen's proof on the board.
double clickToFrame(int moveCount) {
    const User user;
    const Path walk = queenWalk(moveCount);
    user.paste(textOf(Puzzle(walk)));
    user.clickRow(5);
    QWidget* board = user.see("board");
    const QPoint last = user.placeOf("board", QString::fromStdString(walk.squares().back().name()));
    QList<double> times;
    for (int run = 0; run < 201; ++run) {
        QTest::mouseClick(board, Qt::RightButton, {}, last);
        finishFrame();
        times << millisecondsFor([&] {
            QTest::mouseClick(board, Qt::LeftButton, {}, last);
            finishFrame();
        });
    }
    return median(times);
}

/// Each frame of a drag from the last point, with the queen's proof on the board.
QList<double> dragToFrame(int moveCount) {
    const User user;
    const Path walk = queenWalk(moveCount);
    user.paste(textOf(Puzzle(walk)));
    user.clickRow(5);
    QWidget* board = user.see("board");
    user.carry(QString::fromStdString(walk.squares().back().name()), "a1");
    QList<double> times;
    for (int run = 1; run <= 201; ++run) {
        const QPoint place = user.placeOf("board", QString::fromStdString(Square::fromIndex(run).name()));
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

struct Opening {
    double total = 0;
    double longestStall = 0;
};

Opening openCollection(int count) {
    const User user;
    Random random(1);
    const PerKind<std::vector<Puzzle>> stock(
        [&](Kind kind) { return deal(kind, Level::Medium, 200, random); });
    std::string text;
    for (int i = 0; i < count; ++i)
        text += toCollectionText("Puzzle " + std::to_string(i), random.pick(stock[allKinds.at(i % 3)]));
    const QString file = writeFile(user.file("collection.txt"), QByteArray::fromStdString(text));
    finishFrame();

    Opening opening;
    opening.total = millisecondsFor([&] {
        opening.longestStall = millisecondsFor([&] { user.window()->importFiles({file}); });
        for (bool shown = false; !shown;) {
            if (auto* add = user.window()->findChild<QAbstractButton*>("addImported");
                add && add->isVisible()) {
                opening.longestStall =
                    std::max(opening.longestStall, millisecondsFor([add] { add->click(); }));
            }
            shown = user.window()->findChild<QWidget*>("collectionList") != nullptr;
            opening.longestStall = std::max(opening.longestStall, millisecondsFor(finishFrame));
        }
    });
    return opening;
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
    const Opening few = openCollection(1000);
    const Opening many = openCollection(10'000);
    report("Opening 10,000 puzzles", many.total, "1,000 puzzles", few.total, "ms");
    report("Longest stall meanwhile", many.longestStall, "1,000 puzzles", few.longestStall, "ms");
}

} // namespace lineup::test
