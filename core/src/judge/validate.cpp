#include "text/characters.h"
#include "text/format.h"

#include <lineup/internal/stream.h>
#include <lineup/internal/validate.h>

#include <algorithm>

namespace lineup {
namespace {

std::optional<Promise> brokenPromise(const Path& path) {
    if (path.moveCount() > judgeMaxMoves)
        return Promise::FewMoves;
    return solve(path).empty() ? std::optional(Promise::SomePiece) : std::nullopt;
}

std::optional<Promise> brokenPromise(const Highlights& highlights) {
    return highlights.lit.empty() ? std::optional(Promise::SomeLitSquare) : std::nullopt;
}

std::optional<Promise> brokenPromise(const Dice& dice) {
    return solve(dice).empty() ? std::optional(Promise::SomeCollector) : std::nullopt;
}

std::optional<Promise> anyBrokenPromise(const Puzzle& puzzle) {
    return std::visit([](const auto& evidence) { return brokenPromise(evidence); }, puzzle);
}

/// The ASCII word or the single other character at an offset. All that comes before a first fault is ASCII.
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
    if (const auto promise = anyBrokenPromise(std::get<Puzzle>(result)))
        return InputFault{*promise};
    return std::nullopt;
}

bool meetsConstraints(const Puzzle& puzzle) {
    return !anyBrokenPromise(puzzle);
}

} // namespace lineup
