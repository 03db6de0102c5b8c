#pragma once

#include <lineup/internal/random.h>
#include <lineup/internal/table.h>
#include <lineup/puzzle.h>

#include <deque>
#include <map>
#include <unordered_set>

namespace lineup {

/// The judges' published samples or, for Path, short cases that show each rule.
LINEUP_EXPORT std::vector<Puzzle> samples(Kind kind);

/// An endless sequence of tests that meet the judge's constraints. The first 50 are designed to cover the
/// rules. After them, corner cases alternate with puzzles for the least recently used answer.
///
/// Any 500 consecutive tests include every answer. No test is a sample. A test repeats only when its answer
/// has no new puzzles left (two answers of Highlights have just four each), or after 100,000 tests.
class LINEUP_EXPORT Generator {
public:
    static constexpr int designedCount = 50;

    Generator(Kind kind, std::uint64_t seed);

    Puzzle next();
    /// Records a test as already generated, for example one that is already in the output folder.
    void note(const Puzzle& puzzle);

private:
    struct AnswerUsage {
        std::int64_t lastTest = 0;
        std::size_t uses = 0;
    };

    Puzzle choose();
    std::optional<Answer> overdueAnswer() const;
    Answer leastRecentAnswer();
    Puzzle cornerCase();
    Puzzle puzzleWithAnswer(Answer answer);
    bool hasSparePuzzles(Answer answer);
    bool isNew(const Puzzle& puzzle) const;

    Kind m_kind;
    Random m_random;
    std::deque<Puzzle> m_designed;
    std::map<Answer, AnswerUsage> m_usage;
    std::unordered_set<std::size_t> m_seen;
    std::int64_t m_testCount = 0;
    std::vector<Puzzle> m_cornerCases;
};

/// The designed tests for the default seed.
LINEUP_EXPORT std::vector<Puzzle> standardTests(Kind kind);

/// The puzzles one step simpler that still meet the judge's constraints, the largest reductions first.
/// Repeated shrinking always terminates.
LINEUP_EXPORT std::vector<Puzzle> simplerPuzzles(const Puzzle& puzzle);

} // namespace lineup
