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
        QTest::newRow("a stray byte further on") << QByteArray("g1\xC2\xA0"
                                                               "f3\n---\n# caf\xE9\n")
                                                 << "g1\u00A0f3\n---\n# café\n";
        QTest::newRow("a stray byte before") << QByteArray("# \xFF\ng1\xC2\xA0"
                                                           "f3")
                                             << "# я\ng1\u00A0f3";
        QTest::newRow("CP866") << QByteArray("\x87\xA0\xA4\xA0\xE7\xA0 1\ne2") << "Задача 1\ne2";
        QTest::newRow("KOI8-R") << QByteArray("\xFA\xC1\xC4\xC1\xDE\xC1 1\ne2") << "Задача 1\ne2";
        QTest::newRow("Windows-1251 in capitals") << QByteArray("\xC7\xC0\xC4\xC0\xD7\xC0") << "ЗАДАЧА";
        const QString russian = "Домашнее_задание_про_шахматного_коня\ne2";
        QTest::newRow("UTF-16 that starts with no ASCII")
            << QByteArray(QStringEncoder(Utf16LE).encode(russian)) << russian;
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
