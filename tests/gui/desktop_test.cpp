#include "gui/widgets/accessibility.h"
#include "gui/widgets/cell_view.h"
#include "support/user.h"

#include <QAccessible>
#include <QTabBar>
#include <QTextBrowser>

using namespace lineup;
using namespace lineup::app;
using namespace lineup::test;

namespace {

double contrast(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) +
               (0.0722 * linear(colour.blueF())) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

} // namespace

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void textHasEnoughContrast() {
        for (const QPalette& palette : {lightPalette(), darkPalette()}) {
            const Tones tones = Tones::of(palette);
            for (const QColor& ink : {palette.text().color(), palette.placeholderText().color(),
                                      palette.link().color(), tones.good, tones.bad}) {
                for (const QColor& ground :
                     {palette.window().color(), palette.base().color(), palette.alternateBase().color(),
                      palette.button().color(), tones.selection, tones.alarm, tones.praise, tones.track})
                    QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
            }
            QVERIFY(contrast(palette.highlightedText().color(), palette.highlight().color()) >= 4.5);
        }
        for (const Colour colour : allColours)
            QVERIFY(contrast(letteringOn(colour), paintOf(colour)) >= 4.5);
    }

    void themeAndLanguageAreChosenAndKept() {
        User user;
        user.clickSquares("g1");
        user.choose("Dark");
        user.choose("Русский");
        QCOMPARE(user.text("headline"), "Подходит 1 из 7");
        user.press("Ctrl+Z");
        QCOMPARE(user.square("g1"), "g1");
        user.launch();
        QCOMPARE(user.text("question"), "Кто мог так пройти?");
        QCOMPARE(user.window()->palette().window().color(), darkPalette().window().color());
    }

    void fitsASmallScreenInBothLanguages() {
        const User user;
        user.press("Ctrl+D");
        for (const char* language : {"English", "Русский"}) {
            user.choose(language);
            for (const char* key : {"Ctrl+2", "Ctrl+3", "Ctrl+T", "Ctrl+R", "Ctrl+E"}) {
                user.press(key);
                QTRY_COMPARE(user.window()->minimumSizeHint().expandedTo({1024, 560}), QSize(1024, 560));
            }
        }
    }

    void aReasonThatWrapsBringsNoScrollBar() {
        const User user;
        user.choose("Русский");
        user.window()->resize(1024, 575);
        user.paste("e2 c5 e5");
        const auto* lineup = user.see<QListView>("lineup");
        const auto rowAt = [lineup](int place) {
            return lineup->visualRect(lineup->model()->index(place, 0));
        };
        QTRY_VERIFY(lineup->viewport()->rect().contains(rowAt(6).bottomLeft()));
    }

    void theTextFoldsAwayAndAllTenCollectorsShow() {
        User user;
        user.press("Ctrl+3");
        user.click("foldText");
        user.launch();
        QVERIFY(!user.see("puzzleText"));
        for (const char* language : {"English", "Русский"}) {
            user.choose(language);
            user.window()->resize(1024, 570);
            const auto* lineup = user.see<QListView>("lineup");
            QTRY_VERIFY(lineup->viewport()->rect().contains(
                lineup->visualRect(lineup->model()->index(9, 0)).bottomLeft()));
        }
        user.press("Ctrl+J");
        QVERIFY(user.see("puzzleText"));
    }

    void theTopBarSwitchesModesAndEachKeepsItsState() {
        const User user;
        auto* modes = user.see<QTabBar>("modes");
        const auto clickMode = [&](int place) {
            QTest::mouseClick(modes, Qt::LeftButton, {}, modes->tabRect(place).center());
        };
        user.clickRow(4);
        const QString caption = user.text("caption");
        clickMode(1);
        QVERIFY(user.see("flip") && !user.see("undo") && !user.see("clear") && !user.see("import"));
        user.clickRow(2);
        clickMode(0);
        QCOMPARE(user.text("caption"), caption);
        clickMode(1);
        QVERIFY(user.workspace().trainer().round().task().ticks.contains(2));
        user.press("Ctrl+3");
        QVERIFY(!user.see("flip"));
    }

    void captionsNeverMoveTheBoard() {
        const User user;
        user.choose("Русский");
        for (const char* tab : {"Ctrl+1", "Ctrl+2"}) {
            user.press(tab);
            const QRect board = user.see("board")->geometry();
            for (int row = 0; row < user.rows().size(); ++row) {
                user.clickRow(row);
                QCOMPARE(user.see("board")->geometry(), board);
            }
        }
    }

    void everyIconHasANameAndATooltip() {
        const User user;
        user.press("Ctrl+D");
        for (QToolButton* button : user.window()->findChildren<QToolButton*>()) {
            if (button->isVisible() && !button->icon().isNull()) {
                QVERIFY2(!button->toolTip().isEmpty(), qPrintable(button->objectName()));
                QVERIFY(!QAccessible::queryAccessibleInterface(button)->text(QAccessible::Name).isEmpty());
            }
        }
    }

    void aScreenReaderCanPressASquareAndHearsTheAnswer() {
        const User user;
        const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(user.see("board"));
        QCOMPARE(board->childCount(), 64);
        QAccessibleInterface* cell = board->child(Square::named("h5")->index());
        cell->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(cell->text(QAccessible::Name), "h5, step 4");
        QVERIFY(cell->state().checked && cell->state().focused);
        QCOMPARE(cell->text(QAccessible::Description), "No piece fits. Closest: queen");
    }

    void aScreenReaderIsToldOfEveryCellThatChanges() {
        const User user;
        const auto outdatedIn = [&](const char* name) {
            auto* view = user.see<CellView>(name);
            QStringList names;
            for (const int cell : reportCellsChanged(*view))
                names << view->cellName(cell);
            return names.join("; ");
        };
        user.everythingSpoken();
        user.drag("e4", "c4");
        QCOMPARE(outdatedIn("board"), "c4, step 1; e4");
        user.everythingSpoken();
        QCOMPARE(outdatedIn("board"), "");

        user.press("Ctrl+3");
        user.everythingSpoken();
        user.press("R");
        QCOMPARE(outdatedIn("facePicker"), "Colour: green; Colour: red");
    }

    void tabReachesEveryPartOfAPage() {
        const User user;
        QStringList visited;
        for (int i = 0; i < 40; ++i) {
            user.press("Tab");
            visited << QApplication::focusWidget()->objectName();
        }
        for (const char* name : {"board", "moveSlider", "play", "lineup", "puzzleText", "answerText", "tabs",
                                 "modes", "rules", "foldText"})
            VERIFY_CONTAINS(visited.join(" "), name);
    }

    void noLabelReadsMarkup() {
        const User user;
        for (const char* key : {"Ctrl+D", "Ctrl+2", "Ctrl+3", "Ctrl+T", "Ctrl+R"})
            user.press(key);
        for (const QLabel* label : user.window()->findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }

    void helpListsEveryKey() {
        const User user;
        user.press("Ctrl+D");
        user.press("Ctrl+R");
        user.choose("keys");
        const QString page = user.text("manualPage");
        for (const QAction* action : user.window()->findChildren<QAction*>()) {
            if (!action->shortcut().isEmpty())
                VERIFY_CONTAINS(page, action->shortcut().toString().replace("Return", "Enter"));
        }
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, DesktopTest>(argc, argv);
}
#include "desktop_test.moc"
