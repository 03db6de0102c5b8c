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
    auto length = static_cast<std::size_t>(
        std::ranges::find_if(rest, [](char c) { return static_cast<signed char>(c) <= ' '; }) - rest.begin());
    if (length == 0 && !rest.empty())
        length = text::firstCodePoint(rest).bytes;
    const std::size_t lineStart = before.rfind('\n') + 1;
    return {std::ranges::count(before, '\n') + 1, static_cast<int>(offset - lineStart) + 1,
            std::string(rest.substr(0, length))};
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
