#include "support/puzzles.h"

#include <lineup/internal/generate.h>
#include <lineup/internal/lessons.h>
#include <lineup/internal/stream.h>

#include <QRegularExpression>
#include <QTest>

using namespace lineup;
using namespace lineup::test;

namespace {

Reading readText(const QString& text, const ReadOptions& options = {}) {
    return read(text.toStdString(), options);
}

/// The puzzle's exact text, or "code@line:column part".
QString outcome(const Reading& reading) {
    if (reading.puzzle)
        return textOf(*reading.puzzle);
    const auto& [line, column, part] = reading.error->where;
    return QString("%1@%2:%3 %4")
        .arg(std::string(name(reading.error->code)).c_str())
        .arg(line)
        .arg(column)
        .arg(part.c_str())
        .trimmed();
}

QString grid() {
    return textOf(Puzzle(lit("c5 c4 h1")));
}

QString labelled(const QString& rows, const QString& ranks) {
    QStringList lines = rows.split('\n', Qt::SkipEmptyParts);
    for (int i = 0; i < lines.size(); ++i)
        lines[i] = ranks[i] + lines[i].split("").join(' ');
    return lines.join('\n') + '\n';
}

/// The text with each character outside ASCII replaced, as if it had been saved in a one-byte code page.
std::string garbled(QString text, std::string_view replacement) {
    const std::string marked = text.replace(QRegularExpression("[^\\x00-\\x7F]"), "~").toStdString();
    std::string bytes;
    for (const char c : marked)
        bytes += c == '~' ? replacement : std::string_view(&c, 1);
    return bytes;
}

/// What a decoder leaves, and a stray byte.
constexpr std::array<std::string_view, 2> invalidCharacters{"\uFFFD", "\xD5"};

bool shows(const Excerpt& where, std::string_view character) {
    return where.text.find(character) != std::string::npos;
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT

private slots:
    void anyPuzzleSurvives_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<bool>("noticed");
        QTest::newRow("CRLF") << "\n" << "\r\n" << false;
        QTest::newRow("CR") << "\n" << "\r" << false;
        QTest::newRow("Unicode line ends") << "\n" << "\u2028" << false;
        QTest::newRow("Word's manual line break") << "\n" << "\v" << false;
        QTest::newRow("no last line end") << "\n$" << "" << false;
        QTest::newRow("byte order mark") << "^" << "\uFEFF" << false;
        QTest::newRow("DOS end mark") << "\n$" << "\n\x1A" << false;
        QTest::newRow("double spacing") << "\n" << "\n\n" << false;
        QTest::newRow("odd spaces") << "\n" << " \t\n\u00A0\u2009" << false;
        QTest::newRow("invisible characters") << "([^\n])" << "\\1\u200B" << false;
        QTest::newRow("ellipsis") << "\\.\\.\\." << "…" << false;
        QTest::newRow("one line") << "\n" << " " << false;
        QTest::newRow("commas") << "\n" << ", " << false;
        QTest::newRow("spreadsheet cells") << "([^\n]+)" << "\"\\1\";;" << false;
        QTest::newRow("quoted in a chat") << "([^\n]+)" << "> \\1" << false;
        QTest::newRow("comments") << "\n" << "\n# e9 is no square\n" << false;
        QTest::newRow("title") << "^" << "Homework, task 3\n" << true;
        QTest::newRow("underlined title") << "^" << "Задача № 3\n======\n" << true;
        QTest::newRow("title underlined with three dashes") << "^" << "Homework\n---\n" << true;
        QTest::newRow("front matter") << "^" << "---\ntitle: Pawn on e2\ntags:\n  - chess\n---\n" << true;
        QTest::newRow("date") << "^" << "25.12.2026\n" << true;
        QTest::newRow("Korean headings") << "(?s)^(.*)$" << "예제 입력 1 복사\n\\1예제 출력 1\n" << true;
        QTest::newRow("code fence") << "(?s)^(.*)$" << "```text\n\\1```\n" << true;
        QTest::newRow("signature") << "\n$" << "\n\nSent from my phone\n" << true;
    }

    void anyPuzzleSurvives() {
        QFETCH(const QString, pattern);
        QFETCH(const QString, replacement);
        QFETCH(const bool, noticed);
        for (const Puzzle& puzzle : allSamples()) {
            const Reading reading =
                readText(textOf(puzzle).replace(QRegularExpression(pattern), replacement));
            QCOMPARE(outcome(reading), textOf(puzzle));
            QCOMPARE(!reading.notices.empty(), noticed);
        }
    }

    void caseAndLookAlikes() {
        for (const Puzzle& puzzle : allSamples()) {
            const QString text = textOf(puzzle);
            QString cyrillic = text;
            for (const QStringView pair : {u"eе", u"aа", u"cс", u"XХ", u"BВ", u"YУ"})
                cyrillic.replace(pair[0], pair[1]);
            for (const QString& typed : {text.toLower(), text.toUpper(), cyrillic})
                QCOMPARE(outcome(readText(typed)), text);
        }
    }

    void sampleCopiedWithItsOutput() {
        for (const Puzzle& puzzle : allSamples()) {
            for (const QString heading : {"", "Выходные данные\nСкопировать\n"}) {
                const Reading reading = readText(textOf(puzzle) + heading + textOf(solve(puzzle)));
                QCOMPARE(outcome(reading), textOf(puzzle));
                QVERIFY(!reading.notices.empty());
            }
        }
    }

    void sampleCopiedFromATable() {
        for (const Puzzle& puzzle : allSamples()) {
            const QStringList input = textOf(puzzle).split('\n');
            const QStringList output = textOf(solve(puzzle)).split('\n');
            QString table = "standard input\tstandard output\n";
            for (int i = 0; i < std::max(input.size(), output.size()); ++i)
                table += input.value(i) + '\t' + output.value(i) + '\n';
            QCOMPARE(outcome(readText(table)), textOf(puzzle));
        }
    }

    void outcomes_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const QString walk = "2\ne2\ne4\ne5\n";
        QTest::newRow("path without a count") << "e2-e4, e5" << walk;
        QTest::newRow("path with arrows") << "e2 → e4 -> e5." << walk;
        QTest::newRow("path without gaps") << "e2e4e5" << walk;
        QTest::newRow("path with a label") << "Path: e2 e4 e5" << walk;
        QTest::newRow("path as a list") << "1. e2\n2. e4\n3) e5" << walk;
        QTest::newRow("path with a remark") << "2\ne2 # home\ne4\ne5" << walk;
        QTest::newRow("a count vouches for a title") << "Pawn on e2\n" + walk << walk;
        QTest::newRow("a numbered title with a name") << "3. Queen\n" + walk << walk;
        QTest::newRow("exact path beats dice") << "2\nb2\ng3\nb5\n" << "2\nb2\ng3\nb5\n";
        QTest::newRow("count too high") << "3\ne2\ne4\ne5" << "count-mismatch@1:1 3";
        QTest::newRow("count too low") << "1\ne2\ne4\ne5" << "count-mismatch@1:1 1";
        QTest::newRow("negative count") << "-1\ne2\ne4" << "bad-square@1:1 -1";
        QTest::newRow("absurd count")
            << "99999999999999999999\ne2" << "too-many-moves@1:1 99999999999999999999";
        QTest::newRow("off the board") << "2\ne2\ne9\ne5" << "bad-square@3:1 e9";
        QTest::newRow("near miss first") << "i2\ne4\ne5" << "bad-square@1:1 i2";
        QTest::newRow("letter for a digit") << "el\ne4\ne5" << "bad-square@1:1 el";
        QTest::newRow("columns count code points") << "е2\u200B е4 ж5" << "bad-square@1:8 ж5";
        QTest::newRow("square hidden in a title") << "start e2\ne4\ne5" << "nearly-data@1:1 start e2";
        QTest::newRow("stuttered square") << "eee2\ne4\ne5" << "nearly-data@1:1 eee2";
        QTest::newRow("words inside") << "e2\nand then\ne4" << "text-inside@2:1 and then";
        QTest::newRow("pairs or a repeat") << "e2 e4 e4 e5" << "moves-or-squares@1:1 e2 e4 e4 e5";
        QTest::newRow("two paths, a gap") << "e2 e4\n\ng1 f3" << "one-path-or-two@3:1 g1 f3";
        QTest::newRow("two counted paths") << walk + walk << "several-puzzles@5:1 2";
        QTest::newRow("Russian E key") << "у2 у4 у5" << "bad-colour@1:1 у2";

        const QString turned = textOf(Puzzle(lit("f4 f5 a8")));
        QTest::newRow("labelled grid") << labelled(grid(), "87654321") + "  a b c d e f g h" << grid();
        QTest::newRow("grid from Black's side") << labelled(turned, "12345678") + "h g f e d c b a" << grid();
        QTest::newRow("grid with line numbers")
            << labelled(grid(), "12345678") << "bad-labels@1:1 1 . . . . . . . .";
        QTest::newRow("seven rows") << grid().mid(9) << "row-count@7:1 .......X";
        QTest::newRow("nine rows") << grid() + "X.......\n" << "row-count@9:1 X.......";
        QTest::newRow("short first row") << grid().mid(1) << "row-length@1:1 .......";
        QTest::newRow("short row before eight") << ".......\n" + grid() << "row-length@1:1 .......";
        QTest::newRow("other mark") << grid().replace('X', "●") << "bad-cell@4:3 ●";

        const QString die = "G 1\nS ...\nG V\n";
        QTest::newRow("colour names") << "Green 1, sky blue ..., Green V." << die;
        QTest::newRow("Russian colours") << "зелёный 1; Голубая • • •; ЗЕЛЕНЫЙ Ⅴ" << die;
        QTest::newRow("light blue") << "green 1\nlight blue ...\ngreen V" << die;
        QTest::newRow("Russian light blue") << "зелёный 1, светло-синий ..., зелёный V" << die;
        QTest::newRow("Russian blue") << "зелёный 1, синий ..., зелёная V" << die;
        QTest::newRow("a numbered title") << "Museum 2\n" + die + "page 1" << die;
        QTest::newRow("faces by their places") << "top G 1\nleft S ...\nright G V" << die;
        QTest::newRow("numbered faces") << "face,colour,number\n1,G,1\n2,S,...\n3,G,V" << die;
        QTest::newRow("faces without gaps") << "G1 S... GV" << die;
        QTest::newRow("labelled faces") << "Top: G 1\nLeft: S ...\nRight: G V" << die;
        QTest::newRow("exact dice beat a path") << "B 2\nG 3\nB 5\n" << "B 2\nG 3\nB 5\n";
        QTest::newRow("seven") << "W 7\nB 2\nG 1" << "bad-number@1:3 7";
        QTest::newRow("mistyped numeral") << "W Il\nB 2\nG 1" << "bad-number@1:3 Il";
        QTest::newRow("seven dots") << "W .......\nB 2\nG 1" << "bad-number@1:3 .......";
        QTest::newRow("unknown colour") << "W 1\nZ 2\nG 3" << "bad-colour@2:1 Z";
        QTest::newRow("no number") << "W\nB 2\nG 3" << "missing-number@1:1 W";
        QTest::newRow("two faces") << "W 1\nB 2" << "face-count@2:1 B 2";
        QTest::newRow("number twice") << "W ...\nB 2\nG III" << "number-twice@3:3 III";
        QTest::newRow("squares or faces") << "B2 G3 B5" << "path-or-dice@1:1 B2 G3 B5";

        QTest::newRow("empty") << "" << "no-puzzle@1:1";
        QTest::newRow("only words") << "\nHello there" << "no-puzzle@2:1 Hello there";
        QTest::newRow("two puzzles") << walk + "---\n" + die << "several-puzzles@5:1 ---";
        QTest::newRow("binary") << "PK\x03\x04" << "binary@1:1";
    }

    void outcomes() {
        QFETCH(const QString, text);
        QTEST(outcome(readText(text)), "expected");
    }

    void movesAsPlayersWriteThem_data() {
        QTest::addColumn<QString>("walk");
        for (const char* text : {"e2-e4 e4-e5",
                                 "1. e2-e4\n2. e4-e5",
                                 "1.e2-e4 2.e4-e5",
                                 "e2e4 e4e5",
                                 "e2 e4\ne4 e5",
                                 "2\ne2-e4\ne4-e5",
                                 "e2 - e4, e4 - e5",
                                 "Move 1: e2-e4\nMove 2: e4-e5",
                                 "1. e2 2. e4 3. e5",
                                 "Start: e2\nThen: e4\nEnd: e5",
                                 "Be2-e4-e5",
                                 "Input: 2\ne2\ne4\ne5",
                                 "n = 2\ne2 e4 e5",
                                 "2 moves: e2 e4 e5",
                                 "Task: 7\n2\ne2\ne4\ne5",
                                 "step,square\n1,e2\n2,e4\n3,e5",
                                 "№;Откуда;Куда\n1;e2;e4\n2;e4;e5",
                                 "2\n0\te2\n1\te4\n2\te5",
                                 "| n | square |\n|---|---|\n| 1 | e2 |\n| 2 | e4 |\n| 3 | e5 |",
                                 "square;step\ne2;1\ne4;2\ne5;3",
                                 "1,e2\n,\n2,e4\n3,e5",
                                 "29527번\ne2 e4 e5",
                                 "104586G\ne2 e4 e5",
                                 "## 1\ne2 e4 e5",
                                 "Class: 7\ne2 e4 e5",
                                 "Вариант = 1\ne2\ne4\ne5",
                                 "Задача N 5\ne2 e4 e5",
                                 "Урок 3 Ходы пешки\ne2 e4 e5",
                                 "Task 5: moves of a pawn\ne2 e4 e5",
                                 "Pawn moves 7\ne2 e4 e5",
                                 "Task 7 moves: e2 e4 e5",
                                 "7)\ne2 e4 e5",
                                 "7.\ne2 e4 e5",
                                 "How to start\ne2 e4 e5",
                                 "e2; e4;e5",
                                 "e2 | e4 | e5",
                                 "e2/e4/e5",
                                 "e2\te4\te5",
                                 "e2   e4 e5",
                                 "e2, e4 e5",
                                 "e2 to e4 to e5",
                                 "e2, e4 и e5",
                                 "[\"e2\", \"e4\", \"e5\"]",
                                 "(e2) (e4) (e5)",
                                 "e2-e4 - e4-e5",
                                 "2\ne2 e4; e5",
                                 "White: e2 e4 e5",
                                 "Hi,\n\ne2 e4 e5\n\nThanks",
                                 "Hi\n2\ne2\ne4\ne5",
                                 "\uF0B7\te2\n\uF0B7\te4\n\uF0B7\te5",
                                 "·\te2\n·\te4\n·\te5",
                                 "o\te2\no\te4\no\te5",
                                 "a) e2\nb) e4\nc) e5",
                                 "2\nA. e2\nB. e4\nC. e5",
                                 "(а) e2\n(б) e4\n(в) e5",
                                 "1. e2-e4 ?! 2. e4-e5 !",
                                 "A1.\n2\ne2\ne4\ne5",
                                 "Connect the dots\ne2 e4 e5",
                                 "Is this possible?\ne2 e4 e5",
                                 "# Highlights\n2\ne2 e4 e5",
                                 "Highlights and dice\nPath\ne2 e4 e5"})
            QTest::newRow(text) << "e2 e4 e5";
        for (const char* text :
             {"g1\nf3\nNxe5+", "Ng1-f3 Nf3xe5#", "Кg1-f3:e5", "Кg1 К:f3 Ке5!?", "♘g1-f3 ♘e5", "♞ g1 f3 e5",
              "g1 Nf3 Nfxe5", "1... Ng1-f3 2... Ne5", "Крg1-f3 Крf3×e5", "Фg1 Фf3 Фe5", "Лg1-f3 x e5",
              "Сg1 Сf3 Сe5", "ng1 nf3 ne5"})
            QTest::newRow(text) << "g1 f3 e5";
        for (const char* text : {"e7 exd8=Q+", "e7d8q"})
            QTest::newRow(text) << "e7 d8";
    }

    void movesAsPlayersWriteThem() {
        QFETCH(const QString, walk);
        QCOMPARE(outcome(readText(QTest::currentDataTag())), textOf(Puzzle(path(walk))));
    }

    void nothingIsJoinedOrSkipped_data() {
        QTest::addColumn<QString>("expected");
        const auto row = [](const QString& text, const char* expected) {
            QTest::newRow(qUtf8Printable(text)) << expected;
        };
        row("b3\nb4\nb5\nand at last e5", "nearly-data@4:1 and at last e5");
        row("e2 e4 e5\ng1 f3", "one-path-or-two@2:1 g1 f3");
        row("e2 e4\ne7 e5", "one-path-or-two@2:1 e7 e5");
        row("e2 e4\ne5", "one-path-or-two@2:1 e5");
        row("e2-e4-e5\ng1-f3", "one-path-or-two@2:1 g1-f3");
        row("# First\ne2\n# Second\ng1", "one-path-or-two@4:1 g1");
        row("Path 1: e2 e4\nPath 2: e4 e5", "one-path-or-two@2:9 e4 e5");
        row("1. e2\n2. e4\n1. g1\n2. f3", "one-path-or-two@3:4 g1");
        row("e2 e4; g1 f3", "one-path-or-two@1:8 g1 f3");
        row("e2 e4 e5; e5", "one-path-or-two@1:11 e5");
        row("e2; g1 f3", "one-path-or-two@1:5 g1 f3");
        row("e2 e4, g1 f3", "one-path-or-two@1:8 g1 f3");
        row("e2 e4 and g1 f3", "one-path-or-two@1:11 g1 f3");
        row("e2,e4 g1,f3", "one-path-or-two@1:7 g1,f3");
        row("e2 e4\tg1 f3", "one-path-or-two@1:7 g1 f3");
        row("e2 e4    g1 f3", "one-path-or-two@1:10 g1 f3");
        row("e2;e4;;g1;f3", "one-path-or-two@1:8 g1;f3");
        row("[[e2,e4],[g1,f3]]", "one-path-or-two@1:11 g1,f3");
        row("1) e2 e4 2) g1 f3", "one-path-or-two@1:13 g1 f3");
        row("e2-e4 - g1-f3", "two-pieces@1:9 g1");
        row("Class: 3\ne2 e4\ng1 f3", "one-path-or-two@3:1 g1 f3");
        row("A1) e2 e4", "nearly-data@1:1 A1)");
        row("1. e4\n1... e5", "game@2:1 1... e5");
        row("12. e4 12… e5", "game@1:5 e4 12… e5");
        row("1. e4\n1. ... e5", "game@2:1 1. ... e5");
        row("1. e4\n... e5", "game@1:4 e4");
        row("1... e5\n2. e6", "game@2:4 e6");
        row("1. e4\ne5\n2. d4\nd5", "game@1:4 e4");
        row("White: e4\nBlack: e5", "game@2:8 e5");
        row("Белые: e4\nЧёрные: e5", "game@2:9 e5");
        row("end: e4\nstart: e2", "label-order@1:1 end:");
        row("1\nКуда: e4\nОткуда: e2", "label-order@2:1 Куда:");
        row("start: e2\nend: e5\nthen: e4", "label-order@2:1 end:");
        row("e4\nstart: e2", "label-order@2:1 start:");
        row("Step 2: e4\nStep 1: e2", "label-order@2:1 Step 1:");
        row("to,from\ne4,e2", "label-order@1:1 to,from");
        row("pink 1\nW 2\nW 3\nW 4", "bad-colour@1:1 pink");
        row("W 2\nW 3\nW 4\nСерый V", "bad-colour@4:1 Серый");
        row("W 2\nwhte 1\nW 3", "bad-colour@2:1 whte");
        row("Mauve ...\nW 2\nW 4", "bad-colour@1:1 Mauve");
        row("top: Brown 1\nW 2\nW 3\nW 4", "bad-colour@1:6 Brown");
        row("голубой 1\nсиний 2\nкрасный 3", "two-shades@2:1 синий");
        row("blue 1, sky blue 2, red 3", "two-shades@1:1 blue");
        row("purple 1, violet 2, red 3", "two-shades@1:11 violet");
        row("1. e2-e4 e7-e5", "game@1:4 e2-e4 e7-e5");
        row("[Event \"Club\"]\n1.e4 e5 2.Nf3 Nc6 3.O-O 1-0", "game@2:1 1.e4 e5 2.Nf3 Nc6 3.O-O 1-0");
        row("Nf3 Bc4", "two-pieces@1:5 Bc4");
        row("Кf3 Крe2", "two-pieces@1:5 Крe2");
        row("e4 e5 Nf3", "two-pieces@1:7 Nf3");
        row("e2e4 e7e5", "two-pieces@1:6 e7e5");
        row("FEN: 8/8/8/8/2N5/8/8/4K3 w", "position@1:6 8/8/8/8/2N5/8/8/4K3 w");
        row("A1: e2 e4", "nearly-data@1:1 A1:");
        row("A1.\ne2\ne4", "nearly-data@1:1 A1.");
        row("B2)\ne2\ne4", "nearly-data@1:1 B2)");
        row("In reverse order:\ne5 e4 e2", "label-order@1:1 In reverse order:");
        row("Highlights\n1. c4 c5\n2. a6 a4", "one-path-or-two@3:4 a6 a4");
        row("Highlights\nc5 c4\na6 a4 b3", "one-path-or-two@3:1 a6 a4 b3");
        row("e2 e3\trook\ne3 e5\trook", "one-path-or-two@2:1 e3 e5");
        row("With dots\n1) W 1 W 2 W 3", "style-in-doubt@1:6 dots");
        row("hi\nh2\nh3", "nearly-data@1:1 hi");
        row("e2 - e3/e4", "one-path-or-two@1:9 e4");
        row("e2-e3 (e4)", "one-path-or-two@1:8 e4");
        row("e2 ?? e5", "bad-square@1:4 ?");
        row("a) e2\nc) e4", "bad-square@1:1 a");
        row("a) e2 e4\nb) g1 f3", "one-path-or-two@2:4 g1 f3");
        row("Highlights\n1) c4, c5\n2) b3, c2", "one-path-or-two@3:4 b3, c2");
        row("Highlights\n1) c4, c5\n2) c5, c6", "one-path-or-two@3:4 c5, c6");
        row("Highlights\n- c4, c5\n- b3, c2", "one-path-or-two@3:3 b3, c2");
        row("light blue 1, blue 2, red 3", "two-shades@1:15 blue");
        row("e2 ? e5", "bad-square@1:4 ?");
        row("Input: 3\ne2\ne4", "count-mismatch@1:8 3");
        row("e2\ne4\nХодов: 3", "count-mismatch@3:8 3");
        row("3 moves: e2 e4", "count-mismatch@1:1 3");
        row("1\ne2\ne4\nand then e5", "nearly-data@4:1 and then e5");
        row("top W 4\nW 1\nW 2\nW 3", "face-count@4:3 3");
        row("W 1\nW 2\nW 3\nalso a W 4 here", "nearly-data@4:1 also a W 4 here");
    }

    void nothingIsJoinedOrSkipped() { QTEST(outcome(readText(QTest::currentDataTag())), "expected"); }

    void aWordForAKindIsUsedOrRefused_data() {
        QTest::addColumn<QString>("expected");
        for (const char* text :
             {"Подсвечено: c4, c5", "Highlighting\nc4 c5", "Legal moves: c4, c5", "Marked squares c4 c5",
              "Squares marked:\nc4\nc5", "Возможные ходы: c4, c5", "Отмечено: c4 c5", "c4 c5\nThese are lit",
              "c4 c5 # lit", "Can move to: c4, c5", "# Where it can move\nc4 c5", "Куда можно пойти: c4, c5",
              "Поля под боем: c4 c5", "# Highlights\n---\nc4 c5", "Highlights\n1) c4\n2) c5"})
            QTest::newRow(text) << textOf(Puzzle(lit("c4 c5")));
        for (const char* text :
             {"# Горящие клетки\nc4 c5", "# Glowing squares\nc4 c5", "# It can move to the following\nc4 c5",
              "# Может пойти на эти\nc4 c5", "Can move to 2 squares: c4 c5", "No 3, lit: c4 c5",
              "# Who does not fit? Lit squares\nc4 c5"})
            QTest::newRow(text) << textOf(Puzzle(lit("c4 c5")));
        for (const char* text :
             {"Lit squares (2): c4 c5", "2 lit squares: c4 c5", "Highlights 3: c4 c5",
              "Task 3 lit squares: c4 c5", "Highlights (3)\nc4 c5", "3. Lit squares: c4 c5"})
            QTest::newRow(text) << textOf(Puzzle(lit("c4 c5")));
        for (const char* text : {"# Squares that light up\nc4 c5", "# The app lights these\nc4 c5"})
            QTest::newRow(text) << textOf(Puzzle(lit("c4 c5")));
        QTest::newRow("Highlighted: a6, a4 and b3") << textOf(Puzzle(lit("a6 a4 b3")));
        QTest::newRow("# Подсветка\n2 c5 c4 d3") << "kind-in-doubt@1:3 Подсветка";
        QTest::newRow("Путь (4 клетки): e2 e4 e5") << "square-count-mismatch@1:7 4";
        for (const char* text : {"Путь (2 клетки): e2 e4", "Path (3): e2 e4", "Path (1 move): e2 e4"})
            QTest::newRow(text) << "1\ne2\ne4\n";
        QTest::newRow("Lit: a1 to a4") << "kind-in-doubt@1:1 Lit";
        QTest::newRow("Path: e2 to e4") << "1\ne2\ne4\n";
        QTest::newRow("Lit squares (3): c4 c5") << "square-count-mismatch@1:14 3";
        QTest::newRow("Подсвечено (3): c4 c5") << "square-count-mismatch@1:13 3";
        QTest::newRow("Legal moves [3]: c4 c5 c4") << "square-count-mismatch@1:14 3";
        QTest::newRow("3 lit squares: c4 c5") << "square-count-mismatch@1:1 3";
        QTest::newRow("Подсвечено 3 клетки:\nc4 c5") << "square-count-mismatch@1:12 3";
        QTest::newRow("Lit: c4 c5\n3 squares in all") << "square-count-mismatch@2:1 3";
        QTest::newRow("Not lit: c4 c5") << "kind-in-doubt@1:5 lit";
        QTest::newRow("Squares that aren't being lit: c4 c5") << "kind-in-doubt@1:27 lit";
        QTest::newRow("# Загорский, крестики-нолики\nc4 c5") << "1\nc4\nc5\n";
        QTest::newRow("Unlit: c4 c5") << "kind-in-doubt@1:1 Unlit";
        QTest::newRow("Подсвечены все, кроме: c4 c5") << "kind-in-doubt@1:1 Подсвечены";
        QTest::newRow("c4 c5 # без подсветки") << "kind-in-doubt@1:13 подсветки";
        QTest::newRow("c4 c5 # может пойти на две клетки") << "1\nc4\nc5\n";
        QTest::newRow("# Highlights and paths\n---\nc4-c5") << "1\nc4\nc5\n";
        QTest::newRow("Lit squares: a1-a4") << "kind-in-doubt@1:1 Lit";
        QTest::newRow("Highlights: c4 - c5 - d5") << "kind-in-doubt@1:1 Highlights";
        QTest::newRow("# Подсветка\nNc4 Nd6") << "kind-in-doubt@1:3 Подсветка";
        QTest::newRow("Highlights and Path\ne2 e4") << "kind-in-doubt@1:1 Highlights";
        QTest::newRow("Path\ne2 e4\nThese are lit") << "kind-in-doubt@3:11 lit";
        QTest::newRow("Legal moves: 1\nc4\nc5") << "kind-in-doubt@1:1 Legal";
        QTest::newRow("Lit squares\n1\n- c4\n- c5") << "kind-in-doubt@1:1 Lit";
        QTest::newRow("Who can move like this?\nc4 c5") << "1\nc4\nc5\n";
        QTest::newRow("Dice: e2 e4") << "kind-in-doubt@1:1 Dice";
        QTest::newRow("Path: W 1 W 2 W 3") << "kind-in-doubt@1:1 Path";
        QTest::newRow("Lit squares\n1\nc4\nc5") << "1\nc4\nc5\n";
    }

    void aWordForAKindIsUsedOrRefused() { QTEST(outcome(readText(QTest::currentDataTag())), "expected"); }

    void aWordForAStyleIsUsedOrRefused_data() {
        QTest::addColumn<QString>("expected");
        for (const char* text :
             {"Кубик: W ., W 2 и W III", "Faces: W . and W 2 and W III", "Dots: W 1\nDigit: W 2\nRoman: W 3",
              "W 1 dot\nW 2\nW 3 in Roman numerals", "white 1 (dots), white 2, white 3 (Roman)",
              "W 1 dots W 2 W roman 3", "Top: W 1 (dots)\nW 2\nW III",
              "белый 1 точка\nбелый 2 цифрой\nбелый 3 римскими цифрами",
              "colour,number,style\nW,1,dots\nW,2,digit\nW,3,roman", "Roman numerals\nW .\nW 2\nW III"})
            QTest::newRow(text) << "W .\nW 2\nW III\n";
        for (const char* text :
             {"Colour\tDots\nW\t1\nW\t2\nW\t3", "Dots:\nW 1\nW 2\nW 3", "Dots: W 1, W 2, W 3",
              "Colour\tNumber of dots\nW\t1\nW\t2\nW\t3", "Dots:\nW 1\nW 2 dots\nW 3",
              "All in dots: W 1 W 2 W 3", "Цвет;Число точек\nбелый;1\nбелый;2\nбелый;3"})
            QTest::newRow(text) << "W .\nW ..\nW ...\n";
        for (const char* text : {"# Dots\nW 1\nW 2\nW 3", "Roman holiday\nW 1 W 2 W 3"})
            QTest::newRow(text) << "W 1\nW 2\nW 3\n";
        QTest::newRow("Roman numerals: Y 1, Y 2, Y 5") << "Y I\nY II\nY V\n";
        QTest::newRow("Die 2, in dots: W 1, W 2, W 3") << "W .\nW ..\nW ...\n";
        QTest::newRow("Без точек: W 1, W 2, W 3") << "style-in-doubt@1:5 точек";
        QTest::newRow("W 1\nW 2\nW 3 # not Roman") << "style-in-doubt@3:11 Roman";
        QTest::newRow("W 1\nW 2\nW 3 # all dots") << "style-in-doubt@3:11 dots";
        QTest::newRow("Б 2 Ч 3 З 6") << "bad-colour@1:1 Б";
        QTest::newRow("Задача кружка: W 1, W 2, W 3") << "W 1\nW 2\nW 3\n";
        QTest::newRow("Roman: W V, W 2, W 3") << "style-in-doubt@1:1 Roman";
        QTest::newRow("Last is Roman: W 1, W 2, W 3") << "style-in-doubt@1:9 Roman";
        QTest::newRow("Face 1 in dots: W 1, W 2, W 3") << "style-in-doubt@1:11 dots";
        QTest::newRow("W 1, W 2, W 3 dots") << "style-in-doubt@1:15 dots";
        QTest::newRow("W 1\nW 2\nW 3 (all dots)") << "nearly-data@3:1 W 3 (all dots)";
        QTest::newRow("Dots: W 1\nW 2\nRoman: W 3") << "style-in-doubt@1:1 Dots";
        QTest::newRow("With dots\n1. W 1\n2. W 2\n3. W 3") << "style-in-doubt@1:6 dots";
        QTest::newRow("Roman: W .\nDots: W 2\nW 3") << "style-in-doubt@1:1 Roman";
        QTest::newRow("Dots: W 1\nW 2\nW 3") << "style-in-doubt@1:1 Dots";
        QTest::newRow("W 1, dots W 2, W 3") << "style-in-doubt@1:6 dots";
        QTest::newRow("W 1, W 2, W 3 (dots)") << "style-in-doubt@1:16 dots";
        QTest::newRow("W 1 dots roman\nW 2\nW 3") << "style-in-doubt@1:10 roman";
        QTest::newRow("W 1\nW 2\nW 3\nAll in dots") << "style-in-doubt@4:8 dots";
        QTest::newRow("With dots\nwhite 1, red 2, red 3") << "style-in-doubt@1:6 dots";
        QTest::newRow("Colour,Dots,Roman\nW,1,\nW,,2\nW,3,") << "style-in-doubt@1:8 Dots";
    }

    void aWordForAStyleIsUsedOrRefused() { QTEST(outcome(readText(QTest::currentDataTag())), "expected"); }

    void aTitlesStyleThatTheExactFormatOverrulesGetsANotice() {
        for (const char* text : {"# Dots\nW 1\nW 2\nW 3\n", "With dots\nW 1 W 2 W 3",
                                 "# Dots\nW 1 W 2 W 3\n\n0\ne2", "With dots\nW 1 W 2 W 3\n\n0\ne2"}) {
            const Reading reading = readAll(text).front();
            QCOMPARE(outcome(reading), "W 1\nW 2\nW 3\n");
            QCOMPARE(std::ranges::count(reading.notices, Notice::Code::StyleUnused, &Notice::code), 1);
        }
        QVERIFY(read("# Dots\nW .\nW 2\nW 3\n").notices.empty());
    }

    void aLastCommentThatHeadsNothingIsNotSkipped() {
        const auto lastOf = [](const char* text) { return outcome(readAll(text).back()); };
        QCOMPARE(lastOf("white 1, white 2, white 3\n---\n# all in dots"), "style-in-doubt@3:10 dots");
        QCOMPARE(lastOf("white 1, white 2, white 3\n---\n# Roman\n---\n# Thanks\n"),
                 "style-in-doubt@3:3 Roman");
        QCOMPARE(lastOf("c4 c5\n---\n1\ne2\ne4\n---\n# these are lit"), "kind-in-doubt@7:13 lit");
        for (const char* text :
             {"W 1\nW 2\nW 3\n---\n# Dots come next week", "c4-c5\n---\n# Highlights",
              "c4 c5\n---\n# End of the paths", "white 1, white 2, white 3\n---\n# digits"})
            QCOMPARE(readAll(text).size(), 1U);
        QCOMPARE(lastOf("c4 c5\n---\n# Highlights\n---\nc4 c5"), textOf(Puzzle(lit("c4 c5"))));
    }

    void bareSquaresThatMayBeLitGetANotice() {
        const auto isNoticed = [](const char* text) {
            return std::ranges::count(readAll(text).back().notices, Notice::Code::PathAssumed,
                                      &Notice::code) > 0;
        };
        for (const char* text :
             {"Crosses: a6 a4 b3", "# Подсказки\na6 a4", "# Подсказки\n---\na6 a4", "a6 a4\n# hints",
              "# Green squares\na6 a4 b3", "Highlights homework\nc5 c4\n---\na6 a4 b3"})
            QVERIFY2(isNoticed(text), text);
        QVERIFY(isNoticed(qUtf8Printable(grid() + "---\na6 a4 b3")));
        for (const char* text : {"a6 a4 b3", "Path: a6 a4", "Homework\na6-a4"})
            QVERIFY2(!isNoticed(text), text);
    }

    void aGridMayBeZerosAndOnes() {
        const QString bits = grid().replace('.', '0').replace('X', '1');
        for (const QString& text :
             {bits, labelled(bits, "87654321"), labelled(bits, "        ").replace(' ', ',')})
            QCOMPARE(outcome(readText(text)), grid());
        QCOMPARE(outcome(readText(bits.chopped(9) + "100000001")), "row-length@8:1 100000001");
        QCOMPARE(outcome(readText("2" + bits.mid(1))), "bad-cell@1:1 2");
    }

    void aGridMayBeAMarkdownTable() {
        QString bare = "|a|b|c|d|e|f|g|h|\n|-|-|-|-|-|-|-|-|\n";
        QString withRanks = "| " + QString(bare).replace("\n|", "\n|-|");
        for (int rank = 8; QString row : grid().split('\n', Qt::SkipEmptyParts)) {
            row = row.replace('.', ' ').split("").join('|') + '\n';
            bare += row;
            withRanks += '|' + QString::number(rank--) + row;
        }
        QCOMPARE(outcome(readText(bare)), grid());
        QCOMPARE(outcome(readText(withRanks)), grid());
    }

    void aDocumentIsNamed() {
        using namespace std::string_literals;
        const auto outcomeOf = [](const std::string& bytes) { return outcome(read(bytes)); };
        QCOMPARE(outcomeOf("{\\rtf1\n---\ne2 e4\n---\n}"), "rtf-file@1:1");
        QCOMPARE(outcomeOf("%PDF-1.7\n"), "pdf-file@1:1");
        QCOMPARE(outcomeOf("PK\3\4 word/document.xml" + std::string(2 * maxPuzzleBytes, 'x')),
                 "word-file@1:1");
        QCOMPARE(outcomeOf("\xD0\xCF\x11\xE0W\0o\0r\0d\0D\0o\0c\0"s), "word-file@1:1");
        QCOMPARE(outcomeOf("PK\3\4 xl/workbook.xml"), "binary@1:1");
    }

    void aSpreadsheetMayLeaveUnlitCellsEmpty() {
        for (const QString mark : {";", ",", "\t"}) {
            QStringList rows = grid().split('\n', Qt::SkipEmptyParts);
            for (QString& row : rows)
                row = row.split("", Qt::SkipEmptyParts).join(mark).remove('.');
            QCOMPARE(outcome(readText(rows.join('\n'))), grid());
            QCOMPARE(readText(rows.mid(1).join('\n')).error->code, ReadError::Code::RowCount);
            for (int i = 0; i < rows.size(); ++i)
                rows[i].prepend(QString::number(8 - i) + mark);
            for (const QString header : {"_a_b_c_d_e_f_g_h\n", "_1_2_3_4_5_6_7_8\n"})
                QCOMPARE(outcome(readText(QString(header).replace('_', mark) + rows.join('\n'))), grid());
        }
    }

    void twoPuzzlesAreNeverReadAsOne() {
        Random random(1);
        for (int i = 0; i < 3000; ++i) {
            const QString glue =
                random.pick(QStringList{"", "\n", "# Next\n", "Second one\n", "Input:\n", "=====\n"});
            QString text = textOf(anyPuzzle(random));
            text += glue + textOf(anyPuzzle(random));
            text.replace('\n', random.pick(QStringList{"\n", "\r\n", "\n\n", ";\n"}));
            QVERIFY2(readText(text).error, qUtf8Printable(text));
        }
    }

    /// One more square or face, however it is dressed and wherever it stands, is read or refused.
    void noSquareOrFaceIsEverSkipped() {
        Random random(1);
        const QStringList dresses{
            "%1",        "top %1",         "Last: %1",       "%1+",   "%1!!",      "(%1)",   "#%1",
            "* %1",      "and at last %1", "%1 is the last", "4. %1", "Ход 4: %1", "**%1**", "%1 ✓",
            "note — %1?"};
        int accepted = 0;
        for (int i = 0; i < 6000; ++i) {
            const bool isPath = i % 2 == 0;
            const Puzzle puzzle = isPath ? Puzzle(nearlyPath(random)) : anyDice(random);
            QStringList lines = textOf(puzzle).split('\n', Qt::SkipEmptyParts);
            const bool counted = isPath && random.oneIn(2);
            lines = lines.mid(isPath && !counted ? 1 : 0);
            const QString extra = random.pick(isPath ? QStringList{"e5", "Nxe5", "Крe5", "♘e5", "E5"}
                                                     : QStringList{"W 4", "red IV", "G ....", "Y4"});
            const QString dressed = random.pick(dresses).arg(extra);
            // Above a count, words are a title.
            const int place = random.between(counted ? 1 : 0, static_cast<int>(lines.size()));
            const QString text = (lines.first(place) << dressed << lines.sliced(place)).join('\n');
            const auto read = readText(text).puzzle;
            if (!read)
                continue;
            // A fourth face, or a square too many for the count, leaves nothing to read.
            QVERIFY2(isPath, qUtf8Printable(text));
            QVERIFY2(!counted, qUtf8Printable(text));
            lines.insert(place, "e5");
            QCOMPARE(textOf(*read), textOf(Puzzle(path(lines.join(' ')))));
            ++accepted;
        }
        QCOMPARE_GT(accepted, 100);
    }

    void invalidUtf8AroundAPuzzleGetsANotice_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("replacement");
        QTest::newRow("title") << "^" << "Задача 3\n";
        QTest::newRow("second line of a title") << "^" << "Homework\nпро пешку\n";
        QTest::newRow("underlined title") << "^" << "Задача\n---\n";
        QTest::newRow("comment above the exact format") << "^" << "# Задача\n";
        QTest::newRow("second comment") << "^" << "# Homework\n# Задача\n";
        QTest::newRow("comment before a separator") << "^" << "# Задачи\n---\n";
        QTest::newRow("trailing comment") << "\n$" << " # последняя строка\n";
        QTest::newRow("front matter") << "^" << "---\nlayout: post\ntitle: Задача\n---\n";
        QTest::newRow("signature") << "\n$" << "\n\nС уважением\n";
        QTest::newRow("after many notices") << "^" << QString("Task: 1\n").repeated(30) + "Задача\n";
    }

    void invalidUtf8AroundAPuzzleGetsANotice() {
        QFETCH(const QString, pattern);
        QFETCH(const QString, replacement);
        for (const Puzzle& puzzle : allSamples()) {
            const QString text = textOf(puzzle).replace(QRegularExpression(pattern), replacement);
            for (const std::string_view character : invalidCharacters) {
                const Reading reading = read(garbled(text, character));
                QCOMPARE(outcome(reading), textOf(puzzle));
                QVERIFY(std::ranges::any_of(reading.notices, [&](const Notice& notice) {
                    return notice.code == Notice::Code::Skipped && shows(notice.where, character);
                }));
            }
        }
    }

    void invalidUtf8InAPuzzleIsAnError_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::newRow("Cyrillic cells") << "Задача\n" + grid().replace('X', "Х") << 5;
        QTest::newRow("first row like a word") << "Задача\nХХХХХ...\n" + grid().mid(9) << 2;
        QTest::newRow("last row all lit") << grid().chopped(9) + "ХХХХХХХХ" << 8;
        QTest::newRow("ellipses") << "……..\n" + grid().mid(9) << 1;
        QTest::newRow("Cyrillic file") << "2\ne2\nе4\ne5" << 3;
        QTest::newRow("Russian move, counted") << "Задача\n1\ne1\nКре2+" << 4;
        QTest::newRow("Russian move, not counted") << "Кре1+\ne2\ne3" << 1;
        QTest::newRow("Russian move beyond the count") << "1\ne1\ne2\nКре3+" << 4;
        QTest::newRow("Russian capture") << "e1\nКр:e2" << 2;
        QTest::newRow("no-break space") << "e2\u00A0e4" << 1;
        QTest::newRow("no-break indent") << "e2\ne4\n\u00A0\u00A0\u00A0\u00A0e5" << 3;
        QTest::newRow("labels") << "Ход 1: e2-e4\nХод 2: e4-e5" << 1;
        QTest::newRow("labelled count") << "Ходов: 3\ne2\ne4" << 1;
        QTest::newRow("one Russian colour") << "Задача\nW 1\nW 2\nкрасный 3" << 4;
        QTest::newRow("only Russian colours") << "Dice\nбелый 1\nбелый 2\nкрасный 3" << 2;
        QTest::newRow("Russian colour and bullets") << "белый •••\nW 1\nW 2" << 1;
        QTest::newRow("no-break space in a face") << "W 1\nW 2\nW\u00A0IV" << 3;
    }

    void invalidUtf8InAPuzzleIsAnError() {
        QFETCH(const QString, text);
        QFETCH(const int, line);
        for (const std::string_view character : invalidCharacters) {
            const Reading reading = read(garbled(text, character));
            QVERIFY(reading.error);
            QVERIFY(shows(reading.error->where, character));
            QCOMPARE(reading.error->where.line, line);
        }
    }

    void anInvalidTitleDoesNotHideATypo() {
        for (const QString title : {"Задача про пешку\n", "Задача\n", "# Задача 3\n"}) {
            const auto outcomeOf = [&](const QString& text) {
                return outcome(read(garbled(title + text, "\uFFFD")));
            };
            QCOMPARE(outcomeOf("2\ne2\ne9\ne5"), "bad-square@4:1 e9");
            QCOMPARE(outcomeOf("3\ne2\ne4\ne5"), "count-mismatch@2:1 3");
            QCOMPARE(outcomeOf(grid().mid(9)), "row-count@8:1 .......X");
            QCOMPARE(outcomeOf("W 7\nB 2\nG 1"), "bad-number@2:3 7");
            QCOMPARE(outcomeOf("W 1\nB 2"), "face-count@3:1 B 2");
        }
    }

    void overlongFormsAndSurrogatesAreInvalidUtf8() {
        for (const std::string bytes : {"\xE0\x82\xA0", "\xED\xA0\x80", "\xF4\x90\x80\x80"})
            QCOMPARE(read("# " + bytes + "\n0\ne2\n").notices.size(), 1);
    }

    void aLineWithTooManyTokensIsNotReadInPart() {
        QVERIFY(read("e2" + std::string(100'000, '!') + " e4").error);
    }

    void aKindSettlesTwoReadings() {
        QCOMPARE(outcome(readText("B2 G3 B5", {.required = Kind::Path})), "2\nb2\ng3\nb5\n");
        const Reading preferred = readText("B2 G3 B5", {.preferred = Kind::Dice});
        QCOMPARE(outcome(preferred), "B 2\nG 3\nB 5\n");
        QCOMPARE(preferred.notices.at(0).code, Notice::Code::KindAssumed);
        QCOMPARE(outcome(readText("B 2\nG 3\nB 5\n", {.required = Kind::Path})), "wrong-kind@1:1 B 2");
    }

    void bareSquaresAreLitIfSomethingSaysHighlights() {
        const QString knights = textOf(Puzzle(lit("a6 a4 b3")));
        for (const char* text :
             {"Highlights: a6 a4 b3", "Highlights a6, a4, b3.", "# Подсветка 2\na6\na4\nb3",
              "Lit squares\n1. a6\n2. a4\n3. b3", "Path and more\nHighlights: a6 a4 b3"}) {
            QCOMPARE(outcome(readText(text)), knights);
            QCOMPARE(outcome(readText(text, {.preferred = Kind::Path})), knights);
        }
        QCOMPARE(outcome(readText("Highlights: a6 a4", {.required = Kind::Path})), "wrong-kind@1:13 a6 a4");
        const QString mention = "# Highlights of the lesson\ng1 f3";
        QCOMPARE(readText(mention).notices.at(0).code, Notice::Code::KindAssumed);
        QCOMPARE(outcome(readText(mention, {.required = Kind::Path})), "1\ng1\nf3\n");
        QCOMPARE(outcome(readText("Highlights\na6 a4\nb3")), knights);
        QCOMPARE(outcome(readText("Highlights\na6, a4,\nb3, a4")), knights);
        QCOMPARE(outcome(readText("Dice: b3 b4 b5")), "B 3\nB 4\nB 5\n");
        QCOMPARE(outcome(readText("e2-e4 - e5 - e6")), textOf(Puzzle(path("e2 e4 e5 e6"))));
        const Reading required = readText("a6 a4 b3", {.required = Kind::Highlights});
        QCOMPARE(outcome(required), knights);
        QVERIFY(required.notices.empty());
        const Reading preferred = readText("a6 a4 b3", {.preferred = Kind::Highlights});
        QCOMPARE(outcome(preferred), knights);
        QCOMPARE(preferred.notices.at(0).code, Notice::Code::KindAssumed);
        QCOMPARE(outcome(readText("d1-d3, d5-d8", {.required = Kind::Highlights})), "two-pieces@1:8 d5");
        QCOMPARE(outcome(readText("Highlights: a6 a9")), "bad-square@1:16 a9");
        QCOMPARE(outcome(readText("Highlights: a6 a4; g1 f3")), "one-path-or-two@1:20 g1 f3");
    }

    void movesAndExactTextKeepTheirKind() {
        for (const char* text : {"g1-f3", "g1 to f3", "g1f3", "g1 Nf3", "g1 f3+", "1\ng1\nf3\n",
                                 "1\r\ng1\r\nf3", "Path: g1 f3", "from: g1\nto: f3"}) {
            QCOMPARE(outcome(readText(text, {.preferred = Kind::Highlights})), "1\ng1\nf3\n");
            QCOMPARE(readText(text, {.required = Kind::Highlights}).error->code, ReadError::Code::WrongKind);
        }
    }

    void limits() {
        QVERIFY(readText(QString("e2 ").repeated(10'000) + "e4").puzzle);
        QCOMPARE(readText(QString("e2\n").repeated(10'002)).error->code, ReadError::Code::TooManyMoves);
        QCOMPARE(readText(QString("e2 ").repeated(10'002)).error->code, ReadError::Code::TooManyMoves);
        const std::string full = "e2" + std::string(maxPuzzleBytes - 2, ' ');
        QVERIFY(read(full).puzzle);
        QCOMPARE(outcome(read(full + ' ')), "too-large@1:1");
    }

    void badPuzzlesDoNotStopTheOthers() {
        const std::string huge(2 * maxPuzzleBytes, 'x');
        QStringList outcomes;
        for (const Reading& reading :
             readAll("e2\n---\n" + huge + "\n --- \n\n—\ne9\n---\r\nW 1 W 2 W 3\n---\n"))
            outcomes << outcome(reading);
        QCOMPARE(outcomes, (QStringList{"0\ne2\n", "too-large@3:1", "bad-square@7:1 e9", "W 1\nW 2\nW 3\n"}));
    }

    void onlyWordsAreTakenForHeadingsOrFrontMatter() {
        const auto count = [](const char* text) { return readAll(text).size(); };
        QCOMPARE(count("First\n---\ne2\n---\n\nSecond\n---\ne4"), 2);
        QCOMPARE(count("e2\n---\nnonsense\n---\ne4"), 3);
        QCOMPARE(count("start e2\n---\ne4"), 2);
        QCOMPARE(count("---\npath: e2 e9\n---\ne4"), 2);
    }

    void anEndlessStreamIsRefused() {
        int readings = 0;
        PuzzleStream stream({}, [&](const Reading&) {
            ++readings;
            return true;
        });
        int megabytes = 0;
        while (megabytes < 100 && stream.feed(std::string(maxPuzzleBytes, 'y')))
            ++megabytes;
        QVERIFY(megabytes <= 17);
        QCOMPARE(readings, 1);
    }

    void piecesMayBreakAnywhere() {
        QStringList outcomes;
        PuzzleStream stream({}, [&](const Reading& reading) {
            outcomes << outcome(reading);
            return true;
        });
        for (const char byte : std::string_view("е2\r\nе4\r\n---\r\n\r\ne9\u2028---\u2028a1"))
            stream.feed({&byte, 1});
        stream.finish();
        QCOMPARE(outcomes, (QStringList{"1\ne2\ne4\n", "bad-square@5:1 e9", "0\na1\n"}));
    }

    void titlesComeBackAsTheyWent() {
        for (const std::string title : {"---", "# e2 e4", "<b>x</b> & y", "Задача  №1 …", "a\tb",
                                        "\uFEFFmark", "........", "two\nlines\u2028more "}) {
            const auto readings =
                readAll(toCollectionText(title, path("e2")) + toCollectionText(title, Dice()));
            QCOMPARE(readings.size(), 2);
            QCOMPARE(readings[0].title, cleanTitle(title));
            QCOMPARE(readings[1].title, cleanTitle(title));
        }
        QCOMPARE(cleanTitle(" two\nlines\u00A0"), "two lines");
    }

private:
    static Puzzle anyDice(Random& random) {
        Dice dice;
        for (int face = 0; face < Dice::faceCount; ++face)
            dice = dice.withFace(face,
                                 {random.pick(allColours), random.pick(allNumbers), random.pick(allStyles)});
        return dice;
    }

    static Puzzle anyPuzzle(Random& random) {
        static const PerKind<std::vector<Puzzle>> stock([](Kind kind) {
            Random own(1);
            return deal(kind, Level::Medium, 200, own);
        });
        return random.pick(stock[random.pick(allKinds)]);
    }

    static std::vector<Puzzle> allSamples() {
        std::vector<Puzzle> all;
        for (const Kind kind : allKinds)
            std::ranges::copy(samples(kind), std::back_inserter(all));
        return all;
    }
};

QTEST_APPLESS_MAIN(ReaderTest)
#include "reader_test.moc"
