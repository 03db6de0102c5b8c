#include "io/decoder.h"
#include "support/sandbox.h"

#include <QStringEncoder>

using namespace lineup::app;

class DecoderTest : public QObject {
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
        for (const qsizetype pieceSize : {1, 3, 1000}) {
            Decoder decoder;
            QString decoded;
            for (qsizetype offset = 0; offset < bytes.size(); offset += pieceSize)
                decoded += decoder.feed(bytes.mid(offset, pieceSize));
            decoded += decoder.finish();
            QTEST(decoded, "text");
        }
    }
};

int main(int argc, char** argv) {
    return lineup::test::runSuite<QCoreApplication, DecoderTest>(argc, argv);
}
#include "decoder_test.moc"
