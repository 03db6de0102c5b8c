#include "gui/model/results_file.h"
#include "random_use/clipping.h"
#include "support/contest.h"
#include "support/practice.h"

#include <QScopeGuard>

using namespace lineup;
using namespace lineup::test;

namespace {

constexpr int usualPoints = 0; ///< Stands for the system's own font.

/// Looks at each screen in turn on a display of one size, and lists what is cut off.
class Tour {
public:
    Tour(const User& user, QSize screen) : m_user(user), m_screen(screen) {}

    const QStringList& faults() const { return m_faults; }

    void visitTabs(const QString& mode) {
        for (const char* tab : {"Ctrl+1", "Ctrl+2", "Ctrl+3"}) {
            m_user.press(tab);
            lookWithPanes(mode + ' ' + tab);
        }
    }

    /// Looks at the screen as it is, with the collection, and with the text if that is folded.
    void lookWithPanes(const QString& name) {
        look(name);
        m_user.press("Ctrl+L");
        look(name + " with the collection");
        m_user.press("Ctrl+L");
        m_user.waitForLayout();
        if (m_user.see("showText")) {
            m_user.click("showText");
            look(name + " with the text");
            m_user.click("foldText");
        }
    }

    /// With LINEUP_PICTURES set to a folder, this also saves a picture of the window there.
    void look(const QString& name) {
        QWidget* window = m_user.window();
        window->resize(roomOn(m_screen));
        m_user.waitForLayout();
        const QString clipping = clippingIn(window, m_screen);
        if (!clipping.isEmpty())
            m_faults << name + ": " + clipping;
        const QString folder = qEnvironmentVariable("LINEUP_PICTURES");
        if (!folder.isEmpty())
            window->grab().save(QString("%1/%2 %3.png").arg(folder, QTest::currentDataTag(), name));
    }

private:
    const User& m_user;
    QSize m_screen;
    QStringList m_faults;
};

void visitExplore(const User& user, Tour& tour) {
    tour.visitTabs("Explore");
    user.paste("no puzzle");
    tour.lookWithPanes("A warning");
    user.click("dismiss");
    user.press("F11");
    tour.look("Full screen");
    user.press("F11");
}

void visitPractice(const User& user, Tour& tour) {
    user.press("Ctrl+R");
    tour.visitTabs("Solve");
    user.click("makeOne");
    tour.visitTabs("Make one");
    user.click("allLineups");
    tour.look("All lineups");
    user.click("closeGallery");
    user.click("solve");

    practise(user, QList<Puzzle>(20, path("g1 f3")));
    tour.look("Homework");
    for (int step = 0; step < 20; ++step)
        user.workspace().trainer().next();
    tour.look("A skipped puzzle");
    while (user.workspace().task())
        user.workspace().trainer().giveUp();
    tour.lookWithPanes("Summary");

    user.paste(resultsText({user.workspace().trainer().round()}, app::Pupil::create("Maria")));
    tour.lookWithPanes("Results");
    const app::Pupil maria = user.workspace().classResults().sheet().rows.front().pupil;
    user.workspace().classResults().select(maria.id);
    tour.look("A row of results");
    user.workspace().classResults().open(maria.id, 0);
    tour.look("One result");
}

bool runToTheEnd(const User& user, const QString& program) {
    user.workspace().settings().testSetups[user.workspace().tab()].set({.program = program});
    user.workspace().testSession(user.workspace().tab()).setShowsStatement(false);
    user.click("run");
    return QTest::qWaitFor([&] { return user.see("run") != nullptr; }, 200'000);
}

void visitTesting(const User& user, Tour& tour) {
    user.press("Ctrl+T");
    tour.lookWithPanes("Statement");
    QVERIFY(runToTheEnd(user, built("fixture-path")));
    tour.lookWithPanes("A failed test");
    user.press("Ctrl+1");
    handInBuilt(user.file("7B/Maria/a"), "fixture-dice");
    handInBuilt(user.file("7B/Maria/b"), "fixture-dice");
    handInBuilt(user.file("7B/Maria K"), "fixture-path");
    user.click("showClass");
    tour.look("No class");
    app::Classes& classes = user.workspace().classes();
    classes.openFolder(user.file("7B"));
    user.click("gradeClass");
    QTRY_VERIFY_WITH_TIMEOUT(user.see("firstReply"), 200'000);
    const app::MarkPlace place{app::Pupil::knownAs("Maria").id, Kind::Dice};
    classes.correct(classes.correcting().withScore(place, 45), "marking");
    classes.select({.pupil = place.pupil, .problem = place.problem, .file = "Maria/b"});
    tour.lookWithPanes("Class");
    user.workspace().openSelectedProgram();
    QTRY_VERIFY_WITH_TIMEOUT(!user.workspace().sessionOnShow()->isRunning(), 200'000);
    tour.look("A pupil's program");
}

QRect placeOfBoard(const User& user) {
    user.waitForLayout();
    const QWidget* board = user.window()->findChild<app::Editor*>()->focusProxy();
    return {board->mapTo(user.window(), QPoint()), board->size()};
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsCutOff_data() {
        QTest::addColumn<QSize>("screen");
        QTest::addColumn<int>("points");
        QTest::addColumn<QString>("language");
        for (const char* language : {"English", "Русский"}) {
            QTest::addRow("1024 %s", language) << smallestScreen << usualPoints << language;
            QTest::addRow("1280 %s", language) << QSize(1280, 768) << 18 << language;
            QTest::addRow("1366 %s", language) << QSize(1366, 768) << 18 << language;
        }
    }

    void nothingIsCutOff() {
        QFETCH(const QSize, screen);
        QFETCH(const int, points);
        QFETCH(const QString, language);
        const auto restoreFont =
            qScopeGuard([usual = QApplication::font()] { QApplication::setFont(usual); });
        if (points != usualPoints)
            QApplication::setFont(QFont(QApplication::font().family(), points));
        const User user;
        user.choose(language);
        Tour tour(user, screen);
        visitExplore(user, tour);
        visitPractice(user, tour);
        visitTesting(user, tour);
        for (const QString& fault : tour.faults())
            qInfo("%s", qUtf8Printable(fault));
        QCOMPARE(tour.faults().size(), 0);
    }

    void thePaneLastAskedForWins() {
        const User user;
        user.window()->resize(62 * app::em(user.window()), 560);
        user.waitForLayout();
        user.click("showText");
        user.click("showCollection");
        user.waitForLayout();
        QVERIFY(user.see("collectionList"));
        QVERIFY(!user.see("puzzleText"));
        for (const char* button : {"import", "export", "copyPuzzle"})
            QVERIFY2(user.see(button), button);
        user.click("showText");
        user.waitForLayout();
        QVERIFY(!user.see("collectionList"));
        QVERIFY(user.see("puzzleText"));
        QVERIFY(user.see("lineup"));
    }

    void theCollectionsListGivesWayInALowWindow() {
        const User user;
        user.window()->resize(1, 1);
        user.press("Ctrl+L");
        user.choose("Русский");
        user.paste("e2 e4 e5");
        user.waitForLayout();
        QCOMPARE(clippingIn(user.window()), "");
    }

    void aLongNameOfALessonGetsMoreLinesOverItsResults() {
        const User user;
        user.press("Ctrl+R");
        practise(user, {path("g1 f3")});
        app::Round done = user.workspace().trainer().round();
        done.name = QString(app::Lesson::maxNameLength, u'W');
        user.paste(resultsText({done}, app::Pupil::create("Maria")));
        VERIFY_CONTAINS(user.text("classHeading"), "WWW");
        user.press("Ctrl+L");
        for (int width = 600; width <= 1200; width += 50) {
            user.window()->resize(width, 560);
            user.waitForLayout();
            QCOMPARE(clippingIn(user.window()), "");
        }
    }

    void noticesLeaveTheBoardWhereItIs() {
        const User user;
        user.window()->resize(roomOn(smallestScreen));
        const QRect place = placeOfBoard(user);
        auto* messages = user.window()->findChild<app::MessageArea*>();

        messages->showStatus(QString("A long status. ").repeated(30));
        QCOMPARE(placeOfBoard(user), place);
        VERIFY_CONTAINS(user.text("news"), "A long status.");
        messages->progress().show();
        QCOMPARE(placeOfBoard(user), place);
        user.paste("no puzzle");
        QVERIFY(user.see("warning"));
        QCOMPARE(placeOfBoard(user), place);
        user.window()->warnAboutStorage(QString("A long warning. ").repeated(100));
        QCOMPARE(placeOfBoard(user), place);
        QCOMPARE(clippingIn(user.window()), "");
    }

    void aPositionLabelsRoomFollowsItsFont() {
        app::PositionLabel label("label");
        label.setText("1 of 2");
        label.setLongestText("64 of 64");
        const QFont usual = label.font();
        const int usualWidth = label.minimumSizeHint().width();
        QCOMPARE_GT(usualWidth, label.fontMetrics().horizontalAdvance("64 of 64"));
        label.setFont(app::scaled(usual, 2));
        QCOMPARE_GT(label.minimumSizeHint().width(), usualWidth);
        label.setFont(usual);
        QCOMPARE(label.minimumSizeHint().width(), usualWidth);
    }

    void aLineLabelAsksForMoreHeightOnlyIfShrinkingIsNotEnough() {
        const app::LineLabel label("label", "A sentence of several words that is never cut short");
        const int oneLine = label.minimumSizeHint().height();
        QCOMPARE(label.heightForWidth(label.textWidth() * 9 / 10), oneLine);
        QCOMPARE_GT(label.heightForWidth(label.textWidth() / 2), oneLine);
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, LayoutTest>(argc, argv);
}
#include "layout_test.moc"
