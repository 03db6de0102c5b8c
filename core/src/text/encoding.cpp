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

/// The skipped line that may hold the square, row or face that the error says is missing.
std::optional<Excerpt> missingData(const ReadError& error, const SkippedLines& skipped) {
    if (error.actual > error.expected)
        return std::nullopt;
    switch (error.code) {
    case ReadError::Code::NoPuzzle: return skipped.invalidUtf8;
    case ReadError::Code::CountMismatch: return skipped.garbled[Kind::Path];
    case ReadError::Code::RowCount: return skipped.garbled[Kind::Highlights];
    case ReadError::Code::FaceCount: return skipped.garbled[Kind::Dice];
    default: return std::nullopt;
    }
}

} // namespace

bool mayBeGarbledData(const Line& line, Kind kind) {
    if (!line.hasInvalidUtf8())
        return false;
    switch (kind) {
    case Kind::Path: return containsSquare(line);
    case Kind::Highlights: return mayBeGarbledRow(line);
    case Kind::Dice: return mayBeGarbledFace(line.tokens());
    }
    return false;
}

void blameInvalidUtf8(ReadError& error, const PuzzleLines& lines) {
    if (containsInvalidUtf8(error.where.text))
        return;
    const auto data = std::ranges::find_if(lines.data, &Line::hasInvalidUtf8, &DataLine::line);
    if (data != lines.data.end())
        error = {ReadError::Code::NearlyData, data->line.excerpt()};
    else if (const auto skipped = missingData(error, lines.skipped))
        error = {ReadError::Code::NearlyData, *skipped};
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
