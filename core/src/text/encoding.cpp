#include "text/encoding.h"

#include "text/characters.h"
#include "text/role.h"

#include <algorithm>

namespace lineup::text {
namespace {

/// An invalid character may have been one cell ("Х"), three ("…") or a no-break space between two.
bool mayBeGarbledRow(const Line& line) {
    const auto cells = std::ranges::count_if(line.text(), isCell);
    const auto invalid = std::ranges::count(line.text(), replacementCharacter);
    if (cells == 0)
        return invalid == Square::perSide;
    return cells + invalid <= Square::perSide || cells >= Square::perSide / 2;
}

/// In Windows-1251: "белый 4", "белый •••", or "W IV" with a no-break space.
bool mayBeGarbledFace(Tokens tokens) {
    const std::u32string& first = tokens.front().text;
    const bool isPartlyValid = first.find_first_not_of(replacementCharacter) != std::u32string::npos;
    return hasType(tokens, TokenType::Colour) || hasType(tokens, TokenType::Numeral) || tokens.size() == 2 ||
           (tokens.size() == 1 && isPartlyValid);
}

/// Whether a skipped line may be the square, row or face that the error says is missing, in another encoding.
bool mayBeMissingData(const Line& line, const ReadError& error) {
    if (!line.hasInvalidUtf8() || error.actual > error.expected)
        return false;
    switch (error.code) {
    case ReadError::Code::NoPuzzle: return true;
    case ReadError::Code::CountMismatch: return containsSquare(line);
    case ReadError::Code::RowCount: return mayBeGarbledRow(line);
    case ReadError::Code::FaceCount: return mayBeGarbledFace(line.tokens());
    default: return false;
    }
}

} // namespace

void blameInvalidUtf8(ReadError& error, const PuzzleLines& lines) {
    if (containsInvalidUtf8(error.where.text))
        return;
    const auto data = std::ranges::find_if(lines.data, &Line::hasInvalidUtf8, &DataLine::line);
    const auto skipped =
        std::ranges::find_if(lines.skipped, [&](const Line& line) { return mayBeMissingData(line, error); });
    if (data != lines.data.end())
        error = {ReadError::Code::NearlyData, data->line.excerpt()};
    else if (skipped != lines.skipped.end())
        error = {ReadError::Code::NearlyData, skipped->excerpt()};
}

void noteInvalidUtf8(std::vector<Notice>& notices, std::string_view text, std::int64_t firstLineNumber) {
    if (std::ranges::any_of(notices,
                            [](const Notice& notice) { return containsInvalidUtf8(notice.where.text); }))
        return;
    for (std::int64_t number = firstLineNumber; !text.empty(); ++number) {
        const LineCut cut = firstLine(text);
        if (containsInvalidUtf8(cut.line)) {
            // Start at the invalid word, so that the data before a trailing comment is not shown as skipped.
            const Line line(cut.line, number);
            const std::size_t word = line.text().rfind(U' ', line.text().find(replacementCharacter)) + 1;
            notices.push_back({Notice::Code::Skipped, line.excerpt(word, line.text().size())});
            return;
        }
        text.remove_prefix(cut.bytes);
    }
}

} // namespace lineup::text
