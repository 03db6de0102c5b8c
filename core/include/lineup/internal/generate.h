#pragma once

#include <lineup/internal/random.h>
#include <lineup/internal/table.h>
#include <lineup/puzzle.h>

#include <deque>
#include <unordered_set>

namespace lineup {

/// The judges' published samples or, for Path, short cases that show each rule.
LINEUP_EXPORT std::vector<Puzzle> samples(Kind kind);

/// An endless run of tests that keep the judge's promises. Corner cases take turns with puzzles made
/// for an answer that is still missing, so every answer comes early and keeps coming back.
class LINEUP_EXPORT Generator {
public:
    Generator(Kind kind, std::uint64_t seed);

    Puzzle next();

private:
    Puzzle cornerCase(int turn);
    Puzzle withMissingAnswer();
    bool isRecent(const Puzzle& puzzle) const;
    void remember(const Puzzle& puzzle);

    Kind m_kind;
    Random m_random;
    std::vector<Answer> m_missing;
    std::unordered_set<std::string> m_recent;
    int m_turn = 0;
};

enum class Level : std::uint8_t { Easy, Medium, Hard };
inline constexpr std::array allLevels{Level::Easy, Level::Medium, Level::Hard};

/// Deals puzzles small enough to solve by eye, and avoids the answers that it dealt last.
class LINEUP_EXPORT Dealer {
public:
    explicit Dealer(std::uint64_t seed) : m_random(seed) {}

    Puzzle deal(Kind kind, Level level);

private:
    Random m_random;
    PerKind<std::deque<Answer>> m_lastAnswers;
};

/// The puzzles one step simpler that still keep the judge's promises, the boldest steps first.
/// Every chain of such steps ends.
LINEUP_EXPORT std::vector<Puzzle> simplerPuzzles(const Puzzle& puzzle);

} // namespace lineup
