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
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE})
            QTest::newRow(QStringConverter::nameForEncoding(encoding))
                << QByteArray(QStringEncoder(encoding).encode(text)) << text;
        QTest::newRow("Windows-1251")
            << QByteArray("# \xA8\xE6 \xB9\x85\n..\xD5\xA0") << "# Ёж №…\n..Х\u00A0";
        QTest::newRow("two files joined") << QByteArray("# \xDF\xE4\n# Яд\n") << "# Яд\n# Яд\n";
        QTest::newRow("shorter than a mark") << QByteArray("e2") << "e2";
    }

    void decodes() {
        QFETCH(const QByteArray, bytes);
        for (const qsizetype pieceSize : {1, 3, 1000}) {
            Decoder decoder;
            QByteArray decoded;
            for (qsizetype offset = 0; offset < bytes.size(); offset += pieceSize)
                decoded += decoder.feed(bytes.mid(offset, pieceSize));
            decoded += decoder.finish();
            QTEST(QString::fromUtf8(decoded).remove(QChar::ByteOrderMark), "text");
        }
    }
};

int main(int argc, char** argv) {
    return lineup::test::runSuite<QCoreApplication, DecoderTest>(argc, argv);
}
#include "decoder_test.moc"
