#pragma once

#include <lineup/internal/random.h>
#include <lineup/puzzle.h>

// Practice puzzles, small enough for a person to solve or to construct.
namespace lineup {

enum class Level : std::uint8_t { Easy, Medium, Hard };
inline constexpr std::array allLevels{Level::Easy, Level::Medium, Level::Hard};

/// Recent mistakes for each candidate, indexed by its number. A missing entry counts as 0.
using Weaknesses = std::vector<int>;

/// Distinct puzzles, chosen so that each candidate fits at least one and fails at least one, if the level
/// and the count allow. The rest are generated for random candidates, weighted by `weaknesses`.
LINEUP_EXPORT std::vector<Puzzle> deal(Kind kind, Level level, int count, Random& random,
                                       const Weaknesses& weaknesses = {});

/// Distinct puzzles for a lesson on one candidate, who fits two in three and only just fails the others.
/// The first is a fit. There are fewer than `count` if the level has no more.
LINEUP_EXPORT std::vector<Puzzle> dealAbout(Kind kind, Level level, int candidate, int count, Random& random);

/// Whether somebody fits, but nobody without blockers.
LINEUP_EXPORT bool needsBlockers(const Puzzle& puzzle);

/// Whom a pupil is asked about. Easy leaves out all but four collectors, and a piece that fits only thanks
/// to blockers, unless all who fit do. Homework and results are read by this rule, so it must not change.
LINEUP_EXPORT Answer askedAbout(const Puzzle& puzzle, Level level);

/// The one who fits most plainly or else the piece that comes nearest. Nothing if `among` is empty.
LINEUP_EXPORT std::optional<int> bestMatch(const Puzzle& puzzle, Answer among);

/// A target answer: the user has to construct a puzzle that has it.
struct Goal {
    Answer answer;
    std::optional<int> minimumSize; ///< The minimum `sizeOf` over all puzzles with this answer.
};

/// Every answer that a judge can ask for, the easiest to reach first.
LINEUP_EXPORT const std::vector<Goal>& goals(Kind kind);

/// The number of moves or of lit squares. Nothing for dice, which all have the same size.
LINEUP_EXPORT std::optional<int> sizeOf(const Puzzle& puzzle);

} // namespace lineup
