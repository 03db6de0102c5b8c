#pragma once

#include <lineup/internal/random.h>
#include <lineup/puzzle.h>

// Puzzles for people, small enough to solve or to make by eye.
namespace lineup {

enum class Level : std::uint8_t { Easy, Medium, Hard };
inline constexpr std::array allLevels{Level::Easy, Level::Medium, Level::Hard};

/// How often each candidate, by number, has lately been got wrong. It may be shorter than the roster.
using Weaknesses = std::vector<int>;

/// Different puzzles, in which each candidate both fits and fails to, as far as the level and the count
/// allow. The rest are built around candidates drawn by lot, where a weakness counts for more.
LINEUP_EXPORT std::vector<Puzzle> deal(Kind kind, Level level, int count, Random& random,
                                       const Weaknesses& weaknesses = {});

/// A lineup to make a puzzle for.
struct Goal {
    Answer answer;
    std::optional<int> fewest; ///< The least `sizeOf` any puzzle with that answer.
};

/// Every answer that a judge can ask for, the easiest to reach first.
LINEUP_EXPORT const std::vector<Goal>& goals(Kind kind);

/// A path's moves, or the lit squares. All dice are of one size, so they have none.
LINEUP_EXPORT std::optional<int> sizeOf(const Puzzle& puzzle);

} // namespace lineup
