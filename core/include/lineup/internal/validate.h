#pragma once

#include <lineup/text/read.h>

namespace lineup {

inline constexpr int judgeMaxMoves = 1'000;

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

/// The judge's constraints on a test, beyond its format.
enum class Constraint : std::uint8_t { FewMoves, SomePiece, SomeLitSquare, SomeCollector };

/// The first violation of the judge's exact format or constraints in a test input.
struct InputFault {
    std::variant<Mismatch::Expected, Constraint> broken;
    Excerpt where{}; ///< The text that was found instead. Empty at the end of the file.
};

/// Returns nothing if the bytes are a valid test.
LINEUP_EXPORT std::optional<InputFault> validate(std::string_view bytes, std::optional<Kind> kind = {});

/// A correct solution only has to handle puzzles that meet the judge's constraints.
LINEUP_EXPORT bool meetsConstraints(const Puzzle& puzzle);

} // namespace lineup
