#include "text/characters.h"
#include "text/format.h"

#include <lineup/internal/stream.h>
#include <lineup/internal/validate.h>

#include <algorithm>

namespace lineup {
namespace {

std::optional<Constraint> violatedConstraint(const Path& path) {
    if (path.moveCount() > judgeMaxMoves)
        return Constraint::FewMoves;
    return solve(path).empty() ? std::optional(Constraint::SomePiece) : std::nullopt;
}

std::optional<Constraint> violatedConstraint(const Highlights& highlights) {
    return highlights.lit.empty() ? std::optional(Constraint::SomeLitSquare) : std::nullopt;
}

std::optional<Constraint> violatedConstraint(const Dice& dice) {
    return solve(dice).empty() ? std::optional(Constraint::SomeCollector) : std::nullopt;
}

std::optional<Constraint> anyViolatedConstraint(const Puzzle& puzzle) {
    return std::visit([](const auto& typedPuzzle) { return violatedConstraint(typedPuzzle); }, puzzle);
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
    if (const auto constraint = anyViolatedConstraint(std::get<Puzzle>(result)))
        return InputFault{*constraint};
    return std::nullopt;
}

bool meetsConstraints(const Puzzle& puzzle) {
    return !anyViolatedConstraint(puzzle);
}

} // namespace lineup
