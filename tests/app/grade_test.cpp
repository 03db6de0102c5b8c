#include "support/sandbox.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

using namespace lineup::test;

class GradeTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        QDir(m_folder->path()).mkpath("class/Оля");
        QCOMPARE(cli({"generate", "--kind", "path", "--count", "16", "--out", in("tests")}).status, 0);
        writeFile(in("class/Оля/a.py"), contentsOf(LINEUP_SOURCE_DIR "/tests/fixtures/languages/right.py"));
    }

    void eachProgramGetsAVerdictAndAScore() {
        NEEDS_TOOL("g++");
        NEEDS_TOOL(python);
        writeFile(in("class/=1+1.py"), contentsOf(LINEUP_SOURCE_DIR "/tests/fixtures/walk.py"));
        writeFile(in("class/10.py"), "while True: pass");
        writeFile(in("class/9.c"), "int main() {\n    return 0\n}");
        writeFile(in("class/list.docx"), "PK");
        const Outcome run = grade({"--time-limit", "0.5", "--json", "--csv", in("marks.csv")});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.err, "list.docx");
        QStringList rows;
        for (const QByteArray& line : run.out.trimmed().split('\n')) {
            const QJsonObject row = QJsonDocument::fromJson(line).object();
            rows << QString("%1 %2 %3/%4")
                        .arg(row["file"].toString(), row["verdict"].toString())
                        .arg(row["passed"].toInt())
                        .arg(row["total"].toInt());
        }
        QCOMPARE(rows, (QStringList{"9.c compile-error 0/16", "10.py time-limit 0/16",
                                    "=1+1.py wrong-answer 14/16", "Оля/a.py passed 16/16"}));
        const QByteArray csv = contentsOf(in("marks.csv"));
        QVERIFY(csv.startsWith("\xEF\xBB\xBFProgram,"));
        for (const char* part : {"\r\n'=1+1.py,Wrong answer,14,16,", "says “knight”",
                                 onWindows ? ": expected" : "Line 2: expected",
                                 "may not be the smallest · stopped after five such tests"})
            VERIFY_CONTAINS(csv, part);
    }

    void testsMayBeNamedAndSavedEitherWay() {
        NEEDS_TOOL(python);
        QDir(in("tests")).removeRecursively();
        QDir().mkpath(in("tests"));
        writeFile(in("tests/01"), "\xEF\xBB\xBF"
                                  "1\r\ng1 \r\nf3");
        writeFile(in("tests/01.a"), "knight\r\n");
        const Outcome run = grade({});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out.simplified(), "Of 1 Time Memory Smallest failure Оля/a.py Passed 1");
    }

    void extraTestsAreAddedToTheOthers() {
        NEEDS_TOOL(python);
        const Outcome run = grade({"--json", "--extra", writeFile(in("own.txt"), "g1 f3\n---\na1 a4\n")});
        QCOMPARE(QJsonDocument::fromJson(run.out)["passed"], 18);
        QCOMPARE(QJsonDocument::fromJson(run.out)["total"], 18);
    }

    void badTestsAreRefusedByName() {
        writeFile(in("tests/001.in"), "1\ne2\ne9\n");
        writeFile(in("tests/002.ans"), "king\n");
        QFile::remove(in("tests/003.ans"));
        QFile::remove(in("tests/004.in"));
        const Outcome run = grade({});
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        for (const char* part : {"001.in:3:", "002.ans: “", "003.in: This test has no answer",
                                 "004.ans: This answer has no test"})
            VERIFY_CONTAINS(run.err, part);
    }

    void nothingToGradeIsBadUsage() {
        QCOMPARE(cli({"grade", "--kind", "path", in("tests")}).status, 2);
        QCOMPARE(cli({"grade", "--kind", "path", in("class"), in("absent.py")}).status, 2);
        QCOMPARE(cli({"grade", "--kind", "path", "--tests", in("class"), in("class")}).status, 2);
    }

private:
    QString in(const QString& path) const { return m_folder->filePath(path); }
    Outcome grade(const QStringList& options) const {
        return cli(QStringList{"grade", "--kind", "path", "--tests", in("tests"), in("class")} + options);
    }

    std::unique_ptr<QTemporaryDir> m_folder;
};

int main(int argc, char** argv) {
    return runSuite<QCoreApplication, GradeTest>(argc, argv);
}
#include "grade_test.moc"
