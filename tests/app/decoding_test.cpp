#include "io/reading.h"
#include "support/sandbox.h"

#include <QStringEncoder>

using namespace lineup::app;

class DecodingTest : public QObject {
    Q_OBJECT

private slots:
    void decodes_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        const QString text = "# Ёж №1…\r\nе2\n😀 e4";
        using enum QStringConverter::Encoding;
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE}) {
            const QByteArray marked = QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text);
            QTest::addRow("%s with a mark", QStringConverter::nameForEncoding(encoding)) << marked << text;
        }
        QTest::newRow("UTF-8") << text.toUtf8() << text;
        QTest::newRow("a code page is not guessed")
            << QByteArray("# \xDF\xE4\n# Яд\n") << "# \uFFFD\uFFFD\n# Яд\n";
        QTest::newRow("a stray byte further on")
            << QByteArray("g1\u00A0f3\n---\n# caf\xE9\n---\n") << "g1\u00A0f3\n---\n# caf\uFFFD\n---\n";
        QTest::newRow("a stray byte before") << QByteArray("# \xFF\ng1\u00A0f3") << "# \uFFFD\ng1\u00A0f3";
        QTest::newRow("a stray byte at the end") << QByteArray("e2 e4 \xE5") << "e2 e4 \uFFFD";
        QTest::newRow("a stray byte near the end") << QByteArray("e2 e4 \xF0"
                                                                 "5")
                                                   << "e2 e4 \uFFFD5";
        QTest::newRow("UTF-16 with no mark") << QByteArray("e\0"
                                                           "2\0",
                                                           4)
                                             << QString::fromLatin1("e\0"
                                                                    "2\0",
                                                                    4);
        QTest::newRow("shorter than a mark") << QByteArray("e2") << "e2";
    }

    void decodes() {
        QFETCH(const QByteArray, bytes);
        QFETCH(QString, text);
        const QTemporaryDir folder;
        std::string streamed;
        QVERIFY(!streamText(lineup::test::writeFile(folder.filePath("a"), bytes), appendTo(streamed, 1000)));
        QCOMPARE(QString::fromStdString(streamed), text);
        QCOMPARE(decodeOutput(bytes), text.remove('\r'));
    }

    void aPipeMayCutTheTextAnywhere() {
        const QString text = "# 😀\ng1\u00A0-\u00A0f3\n";
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf32LE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text);
            QProcess solver;
            solver.start(lineup::test::built("lineup-cli"), {"solve"});
            QTest::qWait(300);
            for (const char byte : bytes) {
                solver.write(&byte, 1);
                QTest::qWait(3);
            }
            solver.closeWriteChannel();
            QVERIFY(solver.waitForFinished());
            QCOMPARE(solver.readAllStandardOutput() + solver.readAllStandardError(), "knight\n");
        }
    }
};

int main(int argc, char** argv) {
    return lineup::test::runSuite<QCoreApplication, DecodingTest>(argc, argv);
}
#include "decoding_test.moc"
