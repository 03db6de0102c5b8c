#include "gui/theme/palettes.h"
#include "gui/widgets/metrics.h"
#include "support/platform.h"
#include "support/user.h"

#include <QAccessible>
#include <QMessageBox>
#include <QScrollBar>
#include <QTimer>

using namespace lineup;
using namespace lineup::app;
using namespace lineup::test;

namespace {

// These three are as WCAG 2 defines them.

double linearChannel(double channel) {
    return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
}

double luminance(const QColor& colour) {
    return (0.2126 * linearChannel(colour.redF())) + (0.7152 * linearChannel(colour.greenF())) +
           (0.0722 * linearChannel(colour.blueF()));
}

double contrast(const QColor& first, const QColor& second) {
    const double lighter = std::max(luminance(first), luminance(second));
    const double darker = std::min(luminance(first), luminance(second));
    return (lighter + 0.05) / (darker + 0.05);
}

/// Reads a view's cells once, as a screen reader does, and after that only what it is told has changed.
class ScreenReader {
public:
    explicit ScreenReader(QWidget* view) : m_view(view) {
        for (int cell = 0; cell < group()->childCount(); ++cell)
            m_heard << read(cell);
        current = this;
        setScreenReaderRunning(true);
        QAccessible::installUpdateHandler([](QAccessibleEvent* event) { current->hear(*event); });
    }
    ~ScreenReader() {
        QAccessible::installUpdateHandler(nullptr);
        setScreenReaderRunning(false);
    }
    Q_DISABLE_COPY_MOVE(ScreenReader)

    /// The cells that the reader believes to be checked.
    QString checkedNames() const {
        QStringList names;
        for (const Cell& cell : m_heard) {
            if (cell.checked)
                names << cell.name;
        }
        return names.join("; ");
    }
    QString nameOf(int cell) const { return m_heard.at(cell).name; }

private:
    struct Cell {
        QString name;
        bool checked = false;
    };

    QAccessibleInterface* group() const { return QAccessible::queryAccessibleInterface(m_view); }
    Cell read(int cell) const {
        const QAccessibleInterface* child = group()->child(cell);
        return {.name = child->text(QAccessible::Name), .checked = child->state().checked != 0};
    }
    void hear(const QAccessibleEvent& event) {
        if (event.object() != m_view || event.child() < 0)
            return;
        if (event.type() == QAccessible::NameChanged)
            m_heard[event.child()].name = read(event.child()).name;
        if (event.type() == QAccessible::StateChanged)
            m_heard[event.child()].checked = read(event.child()).checked;
    }

    static inline ScreenReader* current = nullptr;
    QWidget* m_view;
    QList<Cell> m_heard;
};

/// Calls `look` on every page, since only the one on show is in the window.
void visitEveryPage(const User& user, const std::function<void()>& look) {
    user.press("Ctrl+D");
    for (const char* key : {"Ctrl+E", "Ctrl+2", "Ctrl+3", "Ctrl+T", "Ctrl+2", "Ctrl+1", "Ctrl+R"}) {
        user.press(key);
        user.waitForLayout();
        look();
    }
    user.workspace().trainer().setMaking(true);
    user.waitForLayout();
    look();
    user.workspace().trainer().setMaking(false);
    user.press("Ctrl+E");
}

/// The words in the first column of the manual's tables of keys, such as "Ctrl+E" and "F1".
QStringList keysInManual(const QString& language) {
    QString page = contentsOf(":/manual/" + language + "/keys.md");
    page.replace("+вверх", "+Up")
        .replace("+вниз", "+Down")
        .replace("+вправо", "+Right")
        .replace("+влево", "+Left");
    QStringList keys;
    for (const QString& line : page.split('\n'))
        keys << line.section('|', 1, 1).split(QRegularExpression("[ ,]+"), Qt::SkipEmptyParts);
    return keys;
}

} // namespace

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void textHasEnoughContrast() {
        for (const QPalette& palette : {lightPalette(), darkPalette()}) {
            const StatusColours colours = StatusColours::of(palette);
            for (const QColor& ink : {palette.text().color(), palette.placeholderText().color(),
                                      palette.link().color(), colours.good, colours.bad}) {
                for (const QColor& ground :
                     {palette.window().color(), palette.base().color(), palette.alternateBase().color(),
                      palette.button().color(), colours.selection, colours.badTint, colours.goodTint,
                      colours.track})
                    QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
            }
            QVERIFY(contrast(palette.highlightedText().color(), palette.highlight().color()) >= 4.5);
        }
        for (const Colour colour : allColours)
            QVERIFY(contrast(textColourOn(colour), rgbOf(colour)) >= 4.5);
    }

    void themeAndLanguageAreChosenAndKept() {
        User user;
        user.clickSquares("g1");
        user.choose("Dark");
        user.choose("Русский");
        QCOMPARE(user.text("headline"), "Подходит 1 из 7");
        user.press("Ctrl+Z");
        QCOMPARE(user.square("g1"), "g1");
        user.quit();
        QApplication::setPalette(lightPalette());
        useLanguage(Language::English);
        user.launch();
        QCOMPARE(user.text("question"), "Кто мог так пройти?");
        QCOMPARE(user.window()->palette().window().color(), darkPalette().window().color());
    }

    void fitsASmallScreenInBothLanguages() {
        const User user;
        for (const char* language : {"English", "Русский"}) {
            user.choose(language);
            visitEveryPage(user, [&] {
                QCOMPARE(user.window()->minimumSizeHint().expandedTo({1024, 560}), QSize(1024, 560));
            });
        }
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
            user.waitForLayout();
            QCOMPARE(user.rows().size(), 10);
            const auto* lineup = user.see<app::CellView>("lineup");
            const QRectF last = lineup->cellShape(lineup->cellCount() - 1).boundingRect();
            QCOMPARE_GT(last.height(), 2.5 * app::em(user.window()));
        }
        user.press("Ctrl+J");
        QVERIFY(user.see("puzzleText"));
    }

    void aWindowThatHadToGrowAsItOpenedSavesThatSize() {
        const User user;
        user.window()->resize(200, 700);
        const int widthInEnglish = user.window()->width();
        user.choose("Русский");
        QCOMPARE_GT(user.window()->width(), widthInEnglish);
        QWidget other;
        QVERIFY(other.restoreGeometry(user.workspace().settings().windowGeometry.get()));
        QCOMPARE(other.size(), user.window()->size());
        user.choose("English");
    }

    void inASmallWindowTheTextFoldsFirstAndOpensWithAllItsRows() {
        const User user;
        user.press("Ctrl+2");
        const QSize usual = user.window()->size();
        user.window()->resize(64 * app::em(user.window()), 570);
        user.waitForLayout();
        QVERIFY(!user.see("puzzleText"));
        user.click("showText");
        user.waitForLayout();
        QCOMPARE(user.see<QPlainTextEdit>("puzzleText")->verticalScrollBar()->maximum(), 0);
        user.click("foldText");
        user.window()->resize(usual);
        user.waitForLayout();
        QVERIFY(user.see("puzzleText"));
        QVERIFY(!user.see("showText"));
    }

    void theTopBarSwitchesModesAndEachKeepsItsState() {
        const User user;
        user.clickRowNamed("Rook");
        const QString caption = user.text("caption");
        user.clickTab("modes", "Practice");
        user.clickTab("modes", "Practice");
        QVERIFY(user.see("flip"));
        for (const char* button : {"undo", "clear", "import"})
            QVERIFY2(!user.see(button), button);
        user.clickRowNamed("Knight");
        user.clickTab("modes", "Explore");
        QCOMPARE(user.text("caption"), caption);
        user.clickTab("modes", "Practice");
        QVERIFY(user.workspace().trainer().round().task().ticks.contains(
            candidateNamed(Kind::Path, "knight").value()));
        user.press("Ctrl+3");
        QVERIFY(!user.see("flip"));
    }

    void aModesKeyNeverLeavesThatMode() {
        const User user;
        for (const char* key : {"Ctrl+R", "Ctrl+T", "Ctrl+E"}) {
            user.press(key);
            const Mode mode = user.workspace().mode();
            user.press(key);
            QCOMPARE(user.workspace().mode(), mode);
        }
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
        QSet<QString> icons;
        visitEveryPage(user, [&] {
            for (QToolButton* button : user.window()->findChildren<QToolButton*>()) {
                if (!button->isVisible() || button->icon().isNull())
                    continue;
                icons << button->objectName();
                QVERIFY2(!button->toolTip().isEmpty(), qPrintable(button->objectName()));
                QVERIFY(!QAccessible::queryAccessibleInterface(button)->text(QAccessible::Name).isEmpty());
            }
        });
        QVERIFY(icons.contains({"undo", "flip", "nextMove"}));
    }

    void aScreenReaderCanPressASquareAndHearsTheAnswer() {
        const User user;
        const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(user.see("board"));
        QCOMPARE(board->childCount(), 64);
        QAccessibleInterface* cell = board->child(Square::named("h5")->index());
        cell->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(cell->text(QAccessible::Name), "h5, step 4");
        QVERIFY(cell->state().checked);
        QVERIFY(cell->state().focused);
        QCOMPARE(cell->text(QAccessible::Description), "No piece fits");
    }

    void aScreenReaderIsToldOfEveryCellThatChanges() {
        const User user;
        const ScreenReader reader(user.see("board"));
        user.drag("e4", "c4");
        QCOMPARE(reader.checkedNames(), "e2, step 0; c4, step 1; e5, step 2; g7, step 3");
        QCOMPARE(reader.nameOf(Square::named("e4")->index()), "e4");
    }

    void tabReachesEveryPartOfAPage() {
        const User user;
        QStringList visited;
        for (int i = 0; i < 40; ++i) {
            user.press("Tab");
            visited << QApplication::focusWidget()->objectName()
                    << QApplication::focusWidget()->parent()->objectName();
        }
        for (const char* name : {"board", "moveSlider", "previousMove", "lineup", "puzzleText", "answerText",
                                 "tabs", "modes", "rules", "foldText"})
            QVERIFY2(visited.contains(name), name);
    }

    void noLabelReadsMarkup() {
        const User user;
        QSet<QString> labels;
        visitEveryPage(user, [&] {
            for (const QLabel* label : user.window()->findChildren<QLabel*>()) {
                labels << label->objectName();
                QCOMPARE(label->textFormat(), Qt::PlainText);
            }
        });
        QVERIFY(labels.contains({"textProblem", "status", "tally", "outcome"}));
    }

    void aboutNamesQtAndItsLicence() {
        const User user;
        QString about;
        QTimer watch;
        watch.callOnTimeout([&] {
            if (auto* box = user.see<QMessageBox>({})) {
                about = box->text();
                QTest::keyClick(box, Qt::Key_Escape);
            }
        });
        watch.start(20);
        user.choose("About Lineup");
        QTRY_VERIFY(!about.isEmpty());
        VERIFY_CONTAINS(about, QString("Qt ") + qVersion());
        VERIFY_CONTAINS(about, "LGPL version 3");
    }

    void helpListsEveryKey() {
        const User user;
        QSet<QString> keys;
        visitEveryPage(user, [&] {
            for (const QAction* action : user.window()->findChildren<QAction*>()) {
                for (const QKeySequence& shortcut : action->shortcuts())
                    keys << shortcut.toString().replace("Return", "Enter");
            }
        });
        keys.remove("");
        QVERIFY(keys.contains({"Ctrl+E", "Ctrl+Shift+Z", "F2", "F6", "Ctrl+I"}));
        for (const char* language : {"en", "ru"}) {
            const QStringList listed = keysInManual(language);
            for (const QString& key : std::as_const(keys))
                QVERIFY2(listed.contains(key), qPrintable(key));
        }
        user.choose("keys");
        VERIFY_CONTAINS(user.text("manualPage"), "Ctrl+Shift+Z");
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, DesktopTest>(argc, argv);
}
#include "desktop_test.moc"
