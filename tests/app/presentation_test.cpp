#include "presentation/chess_words.h"
#include "presentation/dice_words.h"
#include "presentation/errors.h"
#include "presentation/report_words.h"
#include "presentation/verdicts.h"
#include "support/puzzles.h"
#include "support/sandbox.h"

#include <lineup/internal/generate.h>

#include <QDir>
#include <QRegularExpression>

using namespace lineup;
using namespace lineup::app;
using namespace lineup::test;

namespace {

QString messageFor(const char* text) {
    return describe(read(text).error.value());
}

QString headlineOf(const Puzzle& puzzle) {
    return headline(puzzle, solve(puzzle));
}

/// The outline of a manual page, which a translation must keep: its headings, table rows and code blocks.
QString outlineOf(const QString& file) {
    QString outline;
    for (const QByteArray& line : contentsOf(file).split('\n')) {
        if (line.startsWith('#') || line.startsWith('|') || line.startsWith("```"))
            outline += line.front();
    }
    return outline;
}

} // namespace

class PresentationTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { useLanguage(Language::English); }

    void reasonsNameTheSquaresAndFaces() {
        using enum Piece;
        QCOMPARE(reason(path("e2 e4 e5 g7"), Rook), "Move 3, e5 to g7, is not along a rank or a file");
        QCOMPARE(reason(path("e2 e4 e5 g7"), Queen), "Can make all 3 moves");
        QCOMPARE(reason(path("e3 e5"), WhitePawn),
                 "Move 1, e3 to e5, is too far: a pawn goes one square, or two from its home rank");
        QCOMPARE(reason(path("e7 e8 e7"), WhitePawn),
                 "Move 2, e8 to e7: the pawn has reached the end of the board");
        QCOMPARE(reason(path("e1"), WhitePawn), "Never stands on rank 1, so it cannot start on e1");
        QCOMPARE(reason(lit("c4 c5"), Rook), "Could stand on c3 or c6");
        QCOMPARE(reason(lit("d2 d3 d5 c4 e4 f4"), Queen),
                 "Could stand on d4, if her own pieces block her diagonal moves");
        QCOMPARE(reason(lit("c3 e5 c5 e3 b2"), Queen),
                 "Could stand on d4, if her own pieces block her straight moves");
        QCOMPARE(reason(lit("c4 c5"), Knight), "Wherever it stands, it cannot reach both c4 and c5");
        QCOMPARE(
            reason(lit("a1 a5"), Rook),
            "Nearest on a2 or b1, but then a5 would not be lit. To reach a1 and a5, it would have to cross an unlit square");
        QCOMPARE(
            reason(lit("a1 b1 a2 b2"), Rook),
            "Nearest on a1 or b2, but then a1 and b2 would not be lit. To reach a1 and b2, it would have to stand on a lit square");
        QCOMPARE(reason(lit("d4 e6 f5"), Knight), "Nearest on d4 or g7, but then d4 would not be lit");
        QCOMPARE(reason(lit("a2 a3 a4 a5 a6 a7 a8 b1 h1"), Rook),
                 "Nearest on a1, but then h1 would not be lit");
        const int patrick = candidateNamed(Kind::Dice, "Patrick").value();
        QCOMPARE(reasonFor(dice("G 2 G 3 Y ...."), patrick),
                 "The 2 is green, but the 4 is yellow. The 3 also clashes with the 4");
    }

    void eachCollectorNamesTheFaceAtFault_data() {
        QTest::addColumn<Collector>("collector");
        QTest::addColumn<QString>("sentence");
        using enum Collector;
        QTest::newRow("W . W 2 W III") << John << "The 2 is a digit, not dots. The 3 breaks the rule too";
        QTest::newRow("W . W .. W III") << John << "The 3 is a Roman numeral, not dots";
        QTest::newRow("W . W 2 W IV") << David << "The 4 is a Roman numeral";
        QTest::newRow("W 1 B 2 W 3") << Peter << "The 2 is black, not white";
        QTest::newRow("W 1 B 2 S 3") << Robert << "The 3 is sky blue, not black or white";
        QTest::newRow("W 1 B 2 B 3") << Mark << "The 3 is odd, but it is black, not white";
        QTest::newRow("W 1 R 2 W 3") << Mark << "The 2 is even, but it is red, not black";
        QTest::newRow("W 1 W 2 W 3") << Paul << "The 1 is not prime, but it is a digit";
        QTest::newRow("W . W 2 W V") << Paul << "The 5 is prime, but it is not a digit";
        QTest::newRow("B 1 B 2 B 3")
            << Patrick
            << "The 1 is black, and the rule forbids black and white. The 2 and the 3 break the rule too";
        QTest::newRow("O 1 O 2 P 3") << Patrick
                                     << "The 1 is orange, but the 3 is purple. The 2 also clashes with the 3";
        QTest::newRow("Y I G II W 3") << Jack << "The 2 is Roman, but it is green, not yellow";
        QTest::newRow("Y 1 G 2 G 3") << Max << "The 2 is green, and so is the 3";
        QTest::newRow("Y 1 Y II G ...") << Alex << "The 1 and the 2 share a colour, but not a style";
        QTest::newRow("Y 1 R 2 G ...") << Alex << "The 1 and the 2 share a style, but not a colour";
        QTest::newRow("Y 1 Y 2 G ...") << Alex << "All three faces follow the rule";
    }

    void eachCollectorNamesTheFaceAtFault() {
        QFETCH(const Collector, collector);
        QTEST(reason(std::get<Dice>(dice(QTest::currentDataTag())), collector), "sentence");
    }

    void theHeadlineCountsThoseWhoFit() {
        QCOMPARE(headlineOf(path("g1 f3 f4")), "No piece fits");
        QCOMPARE(headlineOf(path("g1 f3")), "1 of 7 fits");
        QCOMPARE(headlineOf(lit("c4 c5")), "3 of 5 fit");
    }

    void aKnownCauseReplacesTheGuesses() {
        const Puzzle puzzle = path("e2 e4");
        const TestRun run{.puzzle = puzzle, .verdict = Verdict::WrongAnswer, .judgement = judge(puzzle, "0")};
        TestResult test{.name = {}, .original = run, .unpredictable = true};
        const Report report{.options = {}};
        VERIFY_CONTAINS(explanationOf(test, report).paragraphs().join(' '), "The usual causes");

        test.run.diagnosis = diagnose("exception", "IndexError", {});
        test.run.diagnosis.line = 22;
        const QStringList paragraphs = explanationOf(test, report).paragraphs();
        QCOMPARE(paragraphs.front(), "Line 22: an index is out of range");
        QVERIFY(!paragraphs.join(' ').contains("The usual causes"));
    }

    void aWrongKindNamesBothKinds() {
        QCOMPARE(describe(read("W 1 W 2 W 3", {.required = Kind::Highlights}).error.value()),
                 "The text at “W 1 W 2 W 3” is a Dice puzzle, but a Highlights puzzle is needed here.");
    }

    void errorsGiveTheNumbers() {
        QCOMPARE(messageFor("3\ne2\ne4\ne5"), "3 moves need 4 squares, but the text has 3.");
        QCOMPARE(messageFor("W ...\nB 2\nG III"),
                 "Faces 1 and 3 both show 3, but a die has each number once.");
        QCOMPARE(messageFor("........\n"), "The grid has 1 row, but it needs 8.");
        VERIFY_CONTAINS(messageFor("e2 \x1B"), "“<U+001B>” is not a square");
    }

    void russianReadsAsATeacherSaysIt() {
        useLanguage(Language::Russian);
        QCOMPARE(reason(lit("d5 d6"), Piece::Knight), "Ни с одной клетки не достать и до d5, и до d6");
        QCOMPARE(reason(path("e2 e4 e5 g7"), Piece::WhitePawn), "3-й ход (e5–g7): пешка ходит только прямо");
        QCOMPARE(headlineOf(path("g1 f3 f4")), "Никто не подходит");
    }

    void russianHasItsPlurals() {
        useLanguage(Language::Russian);
        QCOMPARE(messageFor("W 1"), "В тексте 1 грань, а нужно 3.");
        QCOMPARE(messageFor("W 1 W 2"), "В тексте 2 грани, а нужно 3.");
        QCOMPARE(messageFor("W 1 W 2 W 3 W 4 W 5"), "В тексте 5 граней, а нужно 3.");
    }

    void everySentenceIsFilledIn() {
        for (const Language language : {Language::English, Language::Russian}) {
            useLanguage(language);
            const QRegularExpression leftOver(language == Language::Russian ? "%|[A-Za-z]{3}" : "%|\\(s\\)");
            for (const Kind kind : allKinds) {
                Generator generator(kind, 1);
                for (int i = 0; i < 1000; ++i) {
                    const Puzzle puzzle = generator.next();
                    const int candidate = (i / 2) % candidateCount(kind);
                    const bool fits = i % 2 == 0;
                    const QString line = verdictLine(puzzle, candidate, fits) + headlineOf(puzzle);
                    QVERIFY2(!line.contains(leftOver), qUtf8Printable(line));
                }
            }
        }
    }

    void theCataloguesCoverTheSource_data() {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("ru") << QStringList();
        QTest::newRow("en") << QStringList{"-pluralonly"};
    }

    void theCataloguesCoverTheSource() {
        if (onWindows && !QString(LINEUP_LUPDATE).endsWith(".exe"))
            QSKIP("This Qt has no lupdate that runs on Windows.");
        QFETCH(const QStringList, options);
        const QTemporaryDir folder;
        const QString name = QString("lineup_%1.ts").arg(QTest::currentDataTag());
        const QString copy =
            writeFile(folder.filePath(name), contentsOf(LINEUP_SOURCE_DIR "/resources/translations/" + name));
        const QString source = LINEUP_SOURCE_DIR "/app";
        QCOMPARE(runProgram(LINEUP_LUPDATE, options + QStringList{"-I", source, source, "-ts", copy}).status,
                 0);
        const QByteArray updated = contentsOf(copy);
        for (const char* flaw :
             {"\"unfinished\"", "\"vanished\"", "<translation></translation>", "<numerusform></numerusform>"})
            QVERIFY2(!updated.contains(flaw), updated.mid(updated.indexOf(flaw) - 200, 250));
    }

    void theManualIsWholeInBothLanguages() {
        const QDir english(LINEUP_SOURCE_DIR "/resources/manual/en");
        QVERIFY(!english.isEmpty());
        for (const QString& page : english.entryList(QDir::Files))
            QCOMPARE(outlineOf(english.filePath("../ru/" + page)), outlineOf(english.filePath(page)));
        const QString reference = contentsOf(english.filePath("command-line.md"));
        for (int code = 0; code <= static_cast<int>(ReadError::Code::SquareCountMismatch); ++code)
            QVERIFY(reference.contains(
                QString::fromStdString('`' + std::string(name(static_cast<ReadError::Code>(code))) + '`')));
    }
};

int main(int argc, char** argv) {
    return runSuite<QCoreApplication, PresentationTest>(argc, argv);
}
#include "presentation_test.moc"
