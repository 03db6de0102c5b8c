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

/// An endless run of tests that keep the judge's promises. The first 50 are designed to cover the rules.
/// After them, corner cases take turns with puzzles for the answer that has waited longest.
///
/// Any 500 in a row have every answer. No test is a sample, and none comes twice until that is the only
/// way to keep an answer coming: two answers of Highlights have just four puzzles each.
class LINEUP_EXPORT Generator {
public:
    static constexpr int designedCount = 50;

    Generator(Kind kind, std::uint64_t seed);

    Puzzle next();
    /// Goes on as if it had just given this test.
    void note(const Puzzle& puzzle);

private:
    struct Record {
        std::int64_t lastTurn = 0;
        std::size_t uses = 0;
    };

    Puzzle choose();
    Puzzle cornerCase();
    Puzzle withAnswer(Answer answer);
    bool canSpare(Answer answer);
    bool isNew(const Puzzle& puzzle) const;

    Kind m_kind;
    Random m_random;
    std::deque<Puzzle> m_designed;
    std::map<Answer, Record> m_records;
    std::unordered_set<std::size_t> m_given;
    std::int64_t m_turn = 0;
    int m_corner = 0;
};

/// The designed tests for the default seed.
LINEUP_EXPORT std::vector<Puzzle> standardTests(Kind kind);

/// The puzzles one step simpler that still keep the judge's promises, the boldest steps first.
/// Every chain of such steps ends.
LINEUP_EXPORT std::vector<Puzzle> simplerPuzzles(const Puzzle& puzzle);

} // namespace lineup
