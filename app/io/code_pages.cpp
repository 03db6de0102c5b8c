#include "io/code_pages.h"

#include <QByteArrayList>
#include <QString>

#include <algorithm>

namespace lineup::app {
namespace {

// Bytes 0x80 to 0xFF. Qt has these code pages only when it is built with ICU.
using CodePage = std::u16string_view;
constexpr uchar firstHighByte = 0x80;
constexpr CodePage windows1251 =
    u"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\uFFFD™љ›њќћџ\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\u00AD®Ї°±Ііґµ¶·ё№є»јЅѕї"
    u"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмнопрстуфхцчшщъыьэюя";
constexpr CodePage cp866 = u"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмноп░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                           u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀рстуфхцчшщъыьэюяЁёЄєЇїЎў°∙·√№¤■\u00A0";
constexpr CodePage koi8 = u"─│┌┐└┘├┤┬┴┼▀▄█▌▐░▒▓⌠■∙√≈≤≥\u00A0⌡°²·÷═║╒ё╓╔╕╖╗╘╙╚╛╜╝╞╟╠╡Ё╢╣╤╥╦╧╨╩╪╫╬©"
                          u"юабцдефгхийклмнопярстужвьызшэщчъЮАБЦДЕФГХИЙКЛМНОПЯРСТУЖВЬЫЗШЭЩЧЪ";
static_assert(windows1251.size() == 128 && cp866.size() == 128 && koi8.size() == 128);

bool isHigh(uchar byte) {
    return byte >= firstHighByte;
}

QString decoded(QByteArrayView bytes, CodePage page) {
    QString text;
    for (const uchar byte : bytes)
        text += isHigh(byte) ? QChar(page[byte - firstHighByte]) : QChar(byte);
    return text;
}

/// Common letters count for Russian. Other signs, and a capital after a small letter, count against it.
int likenessToRussian(const QString& text) {
    constexpr QStringView common = u"оеаинтсрвлкмдпуяз";
    constexpr QStringView rare = u"ыьгбчйхжшюцщэфъё";
    int score = 0;
    QChar before;
    for (const QChar c : text) {
        const bool odd = (before.isLower() && c.isUpper()) ||
                         !(common.contains(c.toLower()) || rare.contains(c.toLower()));
        if (c.unicode() >= firstHighByte && odd)
            score -= 2;
        else if (common.contains(c.toLower()))
            score += 2;
        before = c;
    }
    return score;
}

/// Three different high bytes in a row. Fewer say too little, and are usually look-alikes or ellipses in
/// data.
bool hasForeignWord(QByteArrayView line) {
    for (qsizetype i = 2; i < line.size(); ++i) {
        if (std::ranges::all_of(line.sliced(i - 2, 3), isHigh) && line[i] != line[i - 1] &&
            line[i] != line[i - 2] && line[i - 1] != line[i - 2])
            return true;
    }
    return false;
}

/// An accented letter after two plain ones, as in "café".
bool hasAccent(QByteArrayView line) {
    const auto isPlain = [](char c) {
        return QChar::isLetter(static_cast<uchar>(c)) && !isHigh(c) && c != 'x' && c != 'X';
    };
    for (qsizetype i = 2; i < line.size(); ++i) {
        if (static_cast<uchar>(line[i]) >= 0xC0 && isPlain(line[i - 1]) && isPlain(line[i - 2]))
            return true;
    }
    return false;
}

/// In a Windows-1251 grid, Х before an ellipsis or a no-break space is valid UTF-8 by chance.
bool isCyrillicRow(QByteArrayView line) {
    return std::ranges::all_of(
        line, [](uchar byte) { return !isHigh(byte) || byte == 0xD5 || byte == 0x85 || byte == 0xA0; });
}

} // namespace

QByteArray lineToUtf8(QByteArrayView line) {
    if (std::ranges::none_of(line, isHigh) || (line.isValidUtf8() && !isCyrillicRow(line)))
        return line.toByteArray();
    if (!hasForeignWord(line))
        return (hasAccent(line) ? QString::fromLatin1(line) : decoded(line, windows1251)).toUtf8();
    return std::ranges::max({decoded(line, windows1251), decoded(line, cp866), decoded(line, koi8)}, {},
                            likenessToRussian)
        .toUtf8();
}

QString linesToText(const QByteArray& bytes) {
    QByteArrayList lines = bytes.split('\n');
    std::ranges::transform(lines, lines.begin(), [](const QByteArray& line) { return lineToUtf8(line); });
    return QString::fromUtf8(lines.join('\n')).remove('\r');
}

} // namespace lineup::app
