#include "text/format.h"

#include <lineup/internal/table.h>

namespace lineup::text {

const Format& formatOf(Kind kind) {
    constexpr auto parsePath = [](const PuzzleLines& lines) { return parseSquares(lines, Kind::Path); };
    static constexpr PerKind<Format> formats{{
        {Kind::Path, {"0123456789", exactPath, parsePath, false, '\n', ""}},
        {Kind::Highlights, {".X", exactHighlights, parseHighlights, true, ' ', ""}},
        {Kind::Dice, {"BWGYSROP", exactDice, parseDice, false, ' ', "\n"}},
    }};
    return formats[kind];
}

std::optional<Kind> kindByFirstByte(std::string_view text) {
    for (const Kind kind : allKinds) {
        if (text.substr(0, 1).find_first_of(formatOf(kind).firstBytes) == 0)
            return kind;
    }
    return std::nullopt;
}

} // namespace lineup::text
