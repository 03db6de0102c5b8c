#pragma once

#include <lineup/internal/exact.h>
#include <lineup/text/read.h>

namespace lineup {

inline constexpr int judgeMaxMoves = 1'000;

enum class Promise : std::uint8_t { FewMoves, SomePiece, SomeLitSquare, SomeCollector };

/// The first way in which a test input departs from the judge's bytes, bounds and promises.
struct InputFault {
    std::variant<Mismatch::Expected, Promise> broken;
    Excerpt where{}; ///< Its text is what stands there instead: empty at the end of the file.
};

/// Nothing if the bytes are a test that the judge could give.
LINEUP_EXPORT std::optional<InputFault> validate(std::string_view bytes, std::optional<Kind> kind = {});

/// A right solution need only handle puzzles that keep the judge's bounds and promises.
LINEUP_EXPORT bool meetsConstraints(const Puzzle& puzzle);

} // namespace lineup
