#include "gui/drawing/picture.h"
#include "gui/editors/board_view.h"
#include "support/user.h"

#include <QScreen>

using namespace lineup;
using namespace lineup::test;

namespace {

/// The largest difference in a colour, between blocks of the two pictures. Blocks forgive half a pixel.
int difference(const QImage& one, const QImage& other) {
    const auto blocks = [](const QImage& image) {
        return image.scaled(image.size() / 8, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_RGB32);
    };
    const QImage a = blocks(one);
    const QImage b = blocks(other);
    int most = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
        most = std::max(most, std::abs(a.constBits()[i] - b.constBits()[i]));
    return most;
}

bool isUpToDate(QWidget* window) {
    QCoreApplication::processEvents();
    const QImage shown = window->screen()->grabWindow(window->winId()).toImage();
    return shown.convertToFormat(QImage::Format_RGB32) ==
           window->grab().toImage().convertToFormat(QImage::Format_RGB32);
}

struct Repaints : QObject {
    QRegion region;

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Paint)
            region += static_cast<QPaintEvent*>(event)->region();
        return false;
    }
};

} // namespace

/// The window copies small drawings and repaints only what has changed. Neither may show.
class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void theBoardOnScreenIsItsPicture_data() {
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<QString>("candidate");
        QTest::newRow("points, a piece and dots") << "e2 e4 e5 g7 e5 a1" << "Queen";
        QTest::newRow("a trace") << "a1 a4 d4 d7 g7 g2 b2 b6 f6 f3 c3 c8 h8 h5 e5 f4 f1" << "Rook";
        QTest::newRow("a loop and a cross") << "e2 e3 e3 e4" << "White pawn";
        QTest::newRow("lit squares, corners and blockers") << "2\nc4\nc5" << "Rook";
    }

    void theBoardOnScreenIsItsPicture() {
        QFETCH(const QString, puzzle);
        QFETCH(const QString, candidate);
        const User user;
        user.paste(puzzle);
        user.clickRowNamed(candidate);
        auto* board = user.see<app::BoardView>("board");
        const QImage shown = board->grab().toImage();
        QImage drawn(shown.size(), QImage::Format_RGB32);
        drawn.setDevicePixelRatio(shown.devicePixelRatio());
        drawn.fill(board->palette().color(QPalette::Window));
        QPainter painter(&drawn);
        paint(painter, board->rect(), board->scene(), app::SceneStyle::forScreen(board->palette()));

        QCOMPARE_LT(difference(shown, drawn), 48);
    }

    void theCachedTraceFollowsEveryEdit() {
        const User user;
        user.paste("a1 a4 d4 d7 g7 g2 b2 b6 f6 f3 c3 c8 h8 h5 e5 f4 f1");
        const auto middleOf = [&](const char* square) {
            return user.see("board")->grab().toImage().pixelColor(user.placeOf("board", square) +
                                                                  QPoint(1, 1));
        };
        QCOMPARE_NE(middleOf("a2"), app::fixedColour::lightSquare);
        user.clickSquares("a1", Qt::RightButton);
        QCOMPARE(middleOf("a2"), app::fixedColour::lightSquare);
        user.press("Ctrl+F");
        user.turnWheel(2400);
        QCOMPARE_NE(middleOf("b4"), app::fixedColour::darkSquare);
        QCOMPARE(middleOf("a2"), app::fixedColour::lightSquare);
    }

    void eachPointShowsItsOwnNumber() {
        const User user;
        const auto middleOf = [&](const char* square) {
            return user.see("board")
                ->grab(QRect(-6, -6, 12, 12).translated(user.placeOf("board", square)))
                .toImage();
        };
        const QImage one = middleOf("e4");
        QVERIFY(middleOf("e2") != one);
        QVERIFY(middleOf("e5") != one);
        user.drag("e4", "b4");
        QCOMPARE(middleOf("b4"), one);
    }

    void editsLeaveNothingStaleOnScreen_data() {
        QTest::addColumn<QString>("mode");
        QTest::newRow("Explore") << "";
        QTest::newRow("Make one") << "makeOne";
    }

    void editsLeaveNothingStaleOnScreen() {
        QFETCH(const QString, mode);
        const User user;
        user.window()->resize(user.window()->minimumSizeHint());
        if (!mode.isEmpty()) {
            user.workspace().setMode(app::Mode::Practice);
            user.workspace().trainer().setMaking(true);
        }
        Random random(1);
        for (const QString tab : {"Ctrl+1", "Ctrl+2"}) {
            user.press(tab);
            user.clickRowNamed("Bishop");
            for (int edit = 0; edit < 12; ++edit) {
                user.clickSquares(
                    QString::fromStdString(Square::fromIndex(random.below(Square::count)).name()),
                    edit % 3 == 2 ? Qt::RightButton : Qt::LeftButton);
                const auto& pieces = user.see<app::BoardView>("board")->scene().pieces;
                QTRY_VERIFY(pieces.empty() || pieces.back().shift.isNull());
                QTRY_VERIFY(isUpToDate(user.window()));
            }
        }
    }

    void anEditRepaintsOnlyTheStripOfARowWhoseTextStays() {
        const User user;
        auto* list = user.see<app::LineupView>("lineup");
        QTRY_VERIFY(isUpToDate(user.window()));
        Repaints repaints;
        list->installEventFilter(&repaints);
        user.clickSquares("g1");
        QTRY_VERIFY(!repaints.region.isEmpty());
        const app::RowParts rook = list->rowLayout().rows.at(user.indexOfRow("Rook"));
        const app::RowParts queen = list->rowLayout().rows.at(user.indexOfRow("Queen"));
        QVERIFY(repaints.region.intersects(rook.stripArea.toRect()));
        QVERIFY(!repaints.region.intersects(rook.name.rect.toRect()));
        QVERIFY(repaints.region.intersects(queen.reason.rect.toRect()));
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, PaintingTest>(argc, argv);
}
#include "painting_test.moc"
