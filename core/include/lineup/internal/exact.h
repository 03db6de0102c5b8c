#pragma once

#include <lineup/puzzle.h>

namespace lineup {

/// The byte at which a text stops following the judge's format, and what was expected there.
struct Mismatch {
    enum class Expected : std::uint8_t {
        MoveCount,
        FewerMoves,
        Square,
        Cell,
        Colour,
        Space,
        Numeral,
        NewNumber,
        LineEnd,
        FileEnd
    };

    Expected expected = Expected::FileEnd;
    std::size_t offset = 0;
};

} // namespace lineup
