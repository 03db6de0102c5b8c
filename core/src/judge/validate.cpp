#include "text/characters.h"
#include "text/format.h"

#include <lineup/internal/stream.h>
#include <lineup/internal/validate.h>

#include <algorithm>

namespace lineup {
namespace {

std::optional<Constraint> violatedConstraint(const Puzzle& puzzle) {
    if (const auto* highlights = std::get_if<Highlights>(&puzzle))
        return highlights->lit.empty() ? std::optional(Constraint::SomeLitSquare) : std::nullopt;
    const auto* path = std::get_if<Path>(&puzzle);
    if (path && path->moveCount() > judgeMaxMoves)
        return Constraint::FewMoves;
    if (solve(puzzle).empty())
        return path ? Constraint::SomePiece : Constraint::SomeCollector;
    return std::nullopt;
}

/// The ASCII word, or the single other character, at an offset. The text before the first fault is always
/// ASCII, so the column can be counted in bytes.
Excerpt excerptAt(std::string_view bytes, std::size_t offset) {
    const std::string_view before = bytes.substr(0, offset);
    const std::string_view rest = bytes.substr(offset);
    const auto isVisibleAscii = [](unsigned char byte) { return byte > ' ' && byte < 0x80; };
    std::string_view found(rest.begin(), std::ranges::find_if_not(rest, isVisibleAscii));
    if (found.empty() && !rest.empty())
        found = rest.substr(0, text::firstCodePoint(rest).bytes);
    const std::size_t lineStart = before.rfind('\n') + 1;
    return {.line = std::ranges::count(before, '\n') + 1,
            .column = static_cast<int>(offset - lineStart) + 1,
            .text = std::string(found)};
}

} // namespace

std::optional<InputFault> validate(std::string_view bytes, std::optional<Kind> kind) {
    if (!kind)
        kind = text::kindByFirstByte(bytes);
    if (!kind)
        kind = likeliestKind(bytes).value_or(allKinds.front());
    const auto result = text::formatOf(*kind).readExact(bytes, judgeMaxMoves);
    if (const auto* mismatch = std::get_if<Mismatch>(&result))
        return InputFault{mismatch->expected, excerptAt(bytes, mismatch->offset)};
    if (const auto constraint = violatedConstraint(std::get<Puzzle>(result)))
        return InputFault{*constraint};
    return std::nullopt;
}

bool meetsConstraints(const Puzzle& puzzle) {
    return !violatedConstraint(puzzle);
}

} // namespace lineup
