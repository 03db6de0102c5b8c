#include "support/puzzles.h"

#include <lineup/internal/generate.h>
#include <lineup/internal/stream.h>

#include <QTest>

using namespace lineup;
using namespace lineup::test;

namespace {

/// Each puzzle's text on one line, or "code@line".
QStringList outcomesOf(const QString& text, const ReadOptions& options = {}) {
    QStringList outcomes;
    for (const Reading& reading : readAll(text.toStdString(), options)) {
        if (reading.puzzle)
            outcomes << textOf(*reading.puzzle).simplified();
        else
            outcomes << QString::fromUtf8(name(reading.error->code)) + '@' +
                            QString::number(reading.error->where.line);
    }
    return outcomes;
}

QString sideBySide(const QString& input, const QString& output) {
    const QStringList left = input.trimmed().split('\n');
    const QStringList right = output.trimmed().split('\n');
    QString table;
    for (int i = 0; i < std::max(left.size(), right.size()); ++i)
        table += left.value(i) + '\t' + right.value(i) + '\n';
    return table;
}

} // namespace

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void aStatementsSamplesAreReadInTurn_data() {
        QTest::addColumn<QString>("layout");
        QTest::newRow("blank lines") << "{input}\n";
        QTest::newRow("outputs") << "{input}{output}";
        QTest::newRow("English") << "Sample Input {number}\n{input}Sample Output {number}\n{output}";
        QTest::newRow("Russian")
            << "Входные данные\nСкопировать\n{input}Выходные данные\nСкопировать\n{output}";
        QTest::newRow("Korean") << "예제 입력 {number} 복사\n{input}예제 출력 {number} 복사\n{output}";
        QTest::newRow("Markdown") << "## Example {number}\n```\n{input}```\n```\n{output}```\n";
        QTest::newRow("numbered rows") << "{number}\t{table}";
        QTest::newRow("tables") << "standard input\tstandard output\n{table}";
    }

    void aStatementsSamplesAreReadInTurn() {
        QFETCH(const QString, layout);
        QString text;
        std::vector<Puzzle> puzzles;
        for (const Kind kind : allKinds) {
            for (const Puzzle& puzzle : samples(kind)) {
                puzzles.push_back(puzzle);
                text += QString(layout)
                            .replace("{number}", QString::number(puzzles.size()))
                            .replace("{table}", sideBySide(textOf(puzzle), textOf(solve(puzzle))))
                            .replace("{input}", textOf(puzzle))
                            .replace("{output}", textOf(solve(puzzle)));
            }
        }
        for (const char* lineEnd : {"\n", "\r\n", " \u00A0\n  "}) {
            const std::vector<Reading> readings = readAll(QString(text).replace('\n', lineEnd).toStdString());
            QVERIFY(std::ranges::equal(readings, puzzles, {}, &Reading::puzzle));
            for (const Reading& reading : readings)
                QCOMPARE(std::ranges::count(reading.notices, Notice::Code::OutputDiffers, &Notice::code), 0);
        }
        QCOMPARE(read(text.toStdString()).error->code, ReadError::Code::SeveralPuzzles);
    }

    void whatIsInDoubtIsRefused_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const QString grid = textOf(Puzzle(lit("c4")));
        QTest::newRow("bare lists") << "e2 e4\n\ng1 f3" << "one-path-or-two@3";
        QTest::newRow("exercises that meet") << "a) e2-e4-e5\nb) e5-f6-g7" << "one-path-or-two@2";
        QTest::newRow("six faces") << "W 1\nW 2\nW 3\nW 4\nW 5\nW 6" << "face-count@4";
        QTest::newRow("six faces on two lines") << "W 1 W 2 W 3\nW 4 W 5 W 6" << "face-count@2";
        QTest::newRow("a square too many") << "1\ne2\ne4\ne5\n1\ng1\nf3" << "broken-sample@4";
        QTest::newRow("a square in prose") << "1\ne2\ne4\nand then e5\n\n1\ng1\nf3" << "broken-sample@4";
        QTest::newRow("a square above a count") << "1\ne2\ne4\nand then e5\n1\ng1\nf3" << "broken-sample@4";
        QTest::newRow("a style below") << "W 1 W 2 W 3\n\nB 1 B 2 B 3\nthese have dots" << "broken-sample@4";
        QTest::newRow("a style in a comment below")
            << "W 1 W 2 W 3\n\nB 1 B 2 B 3\n# all in dots" << "broken-sample@4";
        QTest::newRow("a style over a separator")
            << "# Dots:\n---\nwhite 1, white 2, white 3\n---\nW I, W 2, W 3\n---\ne2 e4\n---\nW1 W2 W3"
            << "style-in-doubt@1; W I W 2 W 3; 1 e2 e4; style-in-doubt@1";
        QTest::newRow("a kind over a separator")
            << "# Highlights\n---\nc4-c5\n---\nW1 W2 W3\n---\n# A path\nc4-c5\n---\n0\ne2\n---\nc4-c6"
            << "kind-in-doubt@1; W 1 W 2 W 3; 1 c4 c5; 0 e2; kind-in-doubt@1";
        QTest::newRow("a numbered column") << "0\te2\n1\te4\ne5" << "several-puzzles@2";
        QTest::newRow("a style above a list")
            << "# In dots\n1) W 1 W 2 W 3\n2) B 1 B 2 B 3" << "broken-sample@1";
        QTest::newRow("a typo") << "0\ne2\n1\ne2\ne9\n0\ng1" << "broken-sample@3";
        QTest::newRow("a short grid") << grid + '\n' + grid.mid(9) + '\n' + grid << "broken-sample@10";
        QTest::newRow("a face in prose") << "W 1 W 2 W 3\n\npink 4\nB 1 B 2 B 3" << "broken-sample@3";
        QTest::newRow("a style in a header") << "W 1 W 2 W 3\nDots:\nB 1 B 2 B 3" << "broken-sample@2";
    }

    void whatIsInDoubtIsRefused() {
        QFETCH(const QString, text);
        QTEST(outcomesOf(text).join("; "), "expected");
    }

    void aRequiredKindRefusesOnlyTheOthers() {
        QCOMPARE(outcomesOf("0\ne2\nW 1 W 2 W 3\n0\ng1", {.required = Kind::Path}),
                 (QStringList{"0 e2", "wrong-kind@3", "0 g1"}));
    }

    void aWrongOutputGetsANotice() {
        const QString grid = textOf(Puzzle(lit("a6 a4 b3")));
        for (const QString& wrong : {QString("1\ng1\nf3\nknight\nrook\n"), grid + "2\nknight\n", grid + "0\n",
                                     QString("G 1 G 2 G V\nOutput\nJack\n")}) {
            for (const QString& text : {wrong, wrong + "0\ne2\n"}) {
                const Reading first = readAll(text.toStdString()).front();
                QVERIFY2(first.puzzle, qUtf8Printable(text));
                QCOMPARE(std::ranges::count(first.notices, Notice::Code::OutputDiffers, &Notice::code), 1);
            }
        }
    }

    void eachDieThatOverrulesAStyleGetsANotice() {
        for (const char* text :
             {"With dots\nW 1 W 2 W 3\n\nB 1 B 2 B 3", "# Dots\n---\nW 1\nW 2\nW 3\n---\nB 1 B 2 B 3",
              "W 1 W 2 W 3\n# in dots\n0\ne2\nB 1 B 2 B 3"}) {
            int noticeCount = 0;
            for (const Reading& reading : readAll(text))
                noticeCount += static_cast<int>(
                    std::ranges::count(reading.notices, Notice::Code::StyleUnused, &Notice::code));
            QVERIFY2(noticeCount == 2, text);
        }
    }

    void aHeaderMayBeAboutTheNextDieToo() {
        const Reading second = readAll("Roman:\nwhite 1, white 2, white 3\n---\nred 1, red 2, red 3").back();
        QCOMPARE(std::ranges::count(second.notices, Notice::Code::StyleUnused, &Notice::code), 1);
    }

    void headingsBecomeTitles() {
        QStringList titles;
        for (const Reading& reading :
             readAll("Examples\nInput\n0\ne1\nOutput\nking\nExample 2\nInput\n0\ne2\n"
                     "# Third\n0\ne3\n\nKnight on g1\n0\ng1\n"))
            titles << QString::fromStdString(reading.title);
        QCOMPARE(titles, (QStringList{"", "Example 2", "Third", "Knight on g1"}));
    }

    void aTypoInALongStreamIsNamed() {
        const QString many = (QString("0\ne2") + QString(100, ' ') + '\n').repeated(20'000);
        QCOMPARE(outcomesOf(many + "0\ne9\n" + many).back(), "broken-sample@40001");
    }

    void aLongStreamIsAnsweredAsItComes() {
        int count = 0;
        std::int64_t lastLine = 0;
        PuzzleStream stream({}, [&](const Reading& reading) {
            count += reading.puzzle == Puzzle(path("g1 f3")) ? 1 : 0;
            lastLine = reading.notices.at(0).where.line;
            return true;
        });
        const std::string sample = "1\ng1\nf3\nrook" + std::string(200, ' ') + '\n';
        constexpr int total = 20'000;
        for (int i = 0; i < total; ++i)
            stream.feed(sample);
        QCOMPARE_LT(total - count, static_cast<int>(2 * maxPuzzleBytes / sample.size()));
        stream.finish();
        QCOMPARE(count, total);
        QCOMPARE(lastLine, 4 * total);
    }
};

QTEST_APPLESS_MAIN(SamplesTest)
#include "samples_test.moc"
