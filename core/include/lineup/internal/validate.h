#pragma once

#include <lineup/text/read.h>

namespace lineup {

inline constexpr int judgeMaxMoves = 1'000;

/// The first way in which a test input departs from the judge's bytes, bounds and promises.
struct InputFault {
    enum class Expected : std::uint8_t {
        MoveCount,
        Square,
        Cell,
        Colour,
        Space,
        Numeral,
        NewNumber,
        LineEnd,
        FileEnd,
        FewerMoves,
        SomePiece,
        SomeLitSquare,
        SomeCollector,
    };

    Expected expected = Expected::FileEnd;
    Excerpt where{}; ///< Its text is what stands there instead: empty at the end of the file.
};

/// Nothing if the bytes are a test that the judge could give.
LINEUP_EXPORT std::optional<InputFault> validate(std::string_view bytes, std::optional<Kind> kind = {});

/// A right solution need only handle puzzles that keep the judge's bounds and promises.
LINEUP_EXPORT bool keepsPromises(const Puzzle& puzzle);

} // namespace lineup
