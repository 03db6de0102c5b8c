#include "judge/advice.h"
#include "judge/json_fields.h"
#include "judge/toolchain.h"
#include "support/sandbox.h"

using namespace lineup::app;
using namespace lineup::test;

namespace {

/// A file whose second row is valid, but for these further fields.
QByteArray languagesWith(const QByteArray& fields) {
    const QByteArray required =
        R"("suffixes": "c h", "tools": "gcc", "build": "make", "run": "go", "dialects": [{"name": "C"}])";
    return "[{" + required + "}, {" + required + ", " + fields + "}]";
}

QString refusalBy(const std::function<void()>& parse) {
    try {
        parse();
    } catch (const DataError& error) {
        return error.what();
    }
    return "nothing was refused";
}

} // namespace

/// The parsers of the files in resources/judge.
class JudgeDataTest : public QObject {
    Q_OBJECT

private slots:
    void theBuiltInFilesAreValid() {
        QVERIFY(!parseToolchains(contentsOf(":/judge/languages.json"), "debian").isEmpty());
        QVERIFY(!parseAdvice(contentsOf(":/judge/advice.json")).isEmpty());
    }

    void aSystemReplacesOnlyItsOwnFields() {
        const QByteArray json =
            languagesWith(R"("checks": "-g", "windows": {"tools": "g++ cl", "checks": ""})");
        const Toolchain windows = parseToolchains(json, "windows").last();
        QCOMPARE(windows.tools, (QStringList{"g++", "cl"}));
        QCOMPARE(windows.checks, "");
        QCOMPARE(windows.suffixes, (QStringList{"c", "h"}));
        const Toolchain debian = parseToolchains(json, "debian").last();
        QCOMPARE(debian.tools, QStringList{"gcc"});
        QCOMPARE(debian.checks, "-g");
    }

    void aMistakeInALanguageIsNamed_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("message");
        QTest::newRow("a mistyped key")
            << languagesWith(R"("cheks": "-g")") << R"(row 2, "cheks" is an unknown key)";
        QTest::newRow("a mistyped key for another system") << languagesWith(R"("windows": {"tool": "cl"})")
                                                           << R"(row 2, "windows", "tool" is an unknown key)";
        QTest::newRow("a mistyped key of a dialect")
            << languagesWith(R"("macos": {"dialects": [{"name": "C", "flag": "-g"}]})")
            << R"(row 2, "macos", "dialects" 1, "flag" is an unknown key)";
        QTest::newRow("a third language")
            << languagesWith(R"("checksName": {"en": "a", "ru": "б", "de": "c"})")
            << R"(row 2, "checksName", "de" is an unknown key)";
        QTest::newRow("an array for words")
            << languagesWith(R"("support": ["a.h"])") << R"(row 2, "support" must be a string)";
        QTest::newRow("a string for a number") << languagesWith(R"("runtimeMegabytes": "96")")
                                               << R"(row 2, "runtimeMegabytes" must be a whole number)";
        QTest::newRow("a fraction") << languagesWith(R"("runtimeMegabytes": 1.5)")
                                    << R"(row 2, "runtimeMegabytes" must be a whole number)";
        QTest::newRow("a broken pattern")
            << languagesWith(R"("finalIf": "*")") << R"(row 2, "finalIf" is not a valid pattern)";
        QTest::newRow("a missing field")
            << QByteArray(R"([{"suffixes": "c"}])") << R"(row 1, "tools" is required)";
        QTest::newRow("a row that is no object") << QByteArray("[3]") << "row 1 must be an object";
        QTest::newRow("no array") << QByteArray("{}") << "the file must be an array";
        QTest::newRow("broken JSON") << QByteArray("[{") << "byte 2: ";
    }

    void aMistakeInALanguageIsNamed() {
        QFETCH(const QByteArray, json);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(refusalBy([&] { parseToolchains(json, "debian"); }), message);
    }

    void adviceHasItsTextsAndFlags() {
        const Advice advice =
            parseAdvice(R"([{"isBadIndex": true, "en": ["cause", "remedy"], "ru": ["причина", "совет"]}])")
                .front()
                .advice;
        QCOMPARE(advice.cause.in("en"), "cause");
        QCOMPARE(advice.remedy.in("ru"), "совет");
        QVERIFY(advice.isBadIndex);
        QVERIFY(!advice.isMemoryLimit);
    }

    void aMistakeInAdviceIsNamed_data() {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("message");
        QTest::newRow("a mistyped pattern's key") << R"([{"message": "oops", "en": ["a"], "ru": ["б"]}])"
                                                  << R"(row 1, "message" is an unknown key)";
        QTest::newRow("a string for a flag") << R"([{"isMemoryLimit": "true", "en": ["a"], "ru": ["б"]}])"
                                             << R"(row 1, "isMemoryLimit" must be true or false)";
        QTest::newRow("a string for the texts")
            << R"([{"en": "a", "ru": ["б"]}])" << R"(row 1, "en" must be an array of strings)";
        QTest::newRow("a number for a text")
            << R"([{"en": [1], "ru": ["б"]}])" << R"(row 1, "en" must be an array of strings)";
        QTest::newRow("no cause") << R"([{"ending": "build"}])" << R"(row 1, "en" must have a cause)";
        QTest::newRow("an untranslated remedy")
            << R"([{"en": ["a", "b"], "ru": ["б"]}])" << R"(row 1, "ru" must have as many texts)";
    }

    void aMistakeInAdviceIsNamed() {
        QFETCH(const QString, json);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(refusalBy([&] { parseAdvice(json.toUtf8()); }), message);
    }
};

int main(int argc, char** argv) {
    return runSuite<QCoreApplication, JudgeDataTest>(argc, argv);
}
#include "judge_data_test.moc"
