#include "support/user.h"

#include <QAccessible>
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
        QCOMPARE(user.text("question"), "Какие фигуры могли пройти этот путь?");
        QCOMPARE(user.window()->palette().window().color(), darkPalette().window().color());
    }

    void fitsASmallScreenInBothLanguages() {
        const User user;
        user.press("Ctrl+D");
        for (const char* language : {"English", "Русский"}) {
            user.choose(language);
            for (const char* key : {"Ctrl+2", "Ctrl+3", "Ctrl+T", "Ctrl+R"})
                user.press(key);
            const QSize least = user.window()->minimumSizeHint();
            QCOMPARE(least.boundedTo({1024, 560}), least);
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
        QCOMPARE(cell->text(QAccessible::Description), "No piece fits. Closest: Queen");
    }

    void tabReachesEveryPartOfAPage() {
        const User user;
        QStringList visited;
        for (int i = 0; i < 30; ++i) {
            user.press("Tab");
            visited << QApplication::focusWidget()->objectName();
        }
        for (const char* name :
             {"board", "moveSlider", "play", "lineup", "puzzleText", "answerText", "tabs", "rules"})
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
