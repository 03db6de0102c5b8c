#include "text/list_numbers.h"

#include "text/characters.h"

namespace lineup::text {
namespace {

/// Removes "1. ", "1) " or "• " before a letter. An x does not count, as it may be a grid cell.
void removeLeadingMarker(DataLine& data) {
    const std::u32string_view text = data.line.text();
    const Token& first = data.line.tokens().front();
    const auto marker = listMarkerAt(data.line.tokens());
    const bool isBullet = first.text == U"•";
    const bool startsLine = first.first == text.find_first_not_of(U' ');
    if (!startsLine || (!marker && !isBullet))
        return;
    std::u32string_view suffix = U" ";
    if (marker)
        suffix = marker->isMoveNumber ? U". " : U") ";
    const std::size_t item = first.end() + suffix.size();
    if (item >= text.size() || !text.substr(first.end()).starts_with(suffix))
        return;
    if (!isLetter(text[item]) || text[item] == 'x')
        return;
    if (marker) {
        data.listNumber = marker->number;
        data.isMoveNumber = marker->isMoveNumber;
    }
    data.line.blankOut(first.first, item);
}

/// A number that starts a line of squares or faces, or that ends a line of squares. Otherwise null.
const Token* numberCell(const Line& line) {
    const Tokens tokens = line.tokens();
    if (tokens.size() < 2)
        return nullptr;
    if (tokens[0].is(TokenType::Number) && (tokens[1].move || tokens[1].colour || tokens[1].face))
        return &tokens.front();
    const Tokens last = tokens.last(2);
    return last[0].is(TokenType::Square) && last[1].is(TokenType::Number) ? &last[1] : nullptr;
}

/// Removes a column of numbers from two or more lines, if it counts up by one.
void removeNumberColumn(std::span<DataLine> lines) {
    // A path's count is not part of the table.
    if (!lines.empty() && lines.front().line.tokens().size() == 1)
        lines = lines.subspan(1);
    if (lines.size() < 2)
        return;
    const Token* firstNumber = numberCell(lines.front().line);
    if (!firstNumber)
        return;
    for (int i = 1; i < std::ssize(lines); ++i) {
        const Token* number = numberCell(lines[i].line);
        if (!number || number->value() != firstNumber->value() + i)
            return;
    }
    for (DataLine& data : lines) {
        const Token* number = numberCell(data.line);
        data.listNumber = number->value();
        data.line.blankOut(number->first, number->end());
    }
}

} // namespace

std::optional<ListMarker> listMarkerAt(Tokens tokens) {
    if (tokens.size() < 2 || !tokens[0].is(TokenType::Number))
        return std::nullopt;
    const int number = tokens[0].value();
    // "1) e2"
    if (tokens[1].separators.starts_with(')'))
        return ListMarker{.number = number, .tokenCount = 1};
    if (tokens.size() < 3 || !tokens[1].is(TokenType::Dots) || !tokens[1].separators.empty())
        return std::nullopt;
    // "1. ... e5"
    if (tokens.size() > 3 && tokens[2].is(TokenType::Dots))
        return ListMarker{.number = number, .isMoveNumber = true, .tokenCount = 3, .isBlacks = true};
    // "1. e4" or "1... e5"
    return ListMarker{
        .number = number, .isMoveNumber = true, .tokenCount = 2, .isBlacks = tokens[1].text.size() > 1};
}

void removeListNumbers(std::span<DataLine> lines) {
    for (DataLine& data : lines)
        removeLeadingMarker(data);
    removeNumberColumn(lines);
}

} // namespace lineup::text
