#include "text/format.h"

#include "text/parse_dice.h"
#include "text/parse_highlights.h"
#include "text/parse_path.h"

#include <lineup/internal/table.h>

namespace lineup::text {
namespace {

constexpr PerKind<Format> formats{{
    {Kind::Path,
     {.firstBytes = "0123456789",
      .readExact = exactPath,
      .parse = parsePath,
      .counted = false,
      .separator = '\n',
      .nobody = ""}},
    {Kind::Highlights,
     {.firstBytes = ".X",
      .readExact = exactHighlights,
      .parse = parseHighlights,
      .counted = true,
      .separator = ' ',
      .nobody = ""}},
    {Kind::Dice,
     {.firstBytes = "BWGYSROP",
      .readExact = exactDice,
      .parse = parseDice,
      .counted = false,
      .separator = ' ',
      .nobody = "\n"}},
}};

} // namespace

const Format& formatOf(Kind kind) {
    return formats[kind];
}

std::optional<Kind> kindByFirstByte(std::string_view text) {
    if (text.empty())
        return std::nullopt;
    for (const Kind kind : allKinds) {
        if (formats[kind].firstBytes.find(text.front()) != std::string_view::npos)
            return kind;
    }
    return std::nullopt;
}

} // namespace lineup::text
