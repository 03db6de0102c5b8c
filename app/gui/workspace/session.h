#pragma once

#include "gui/workspace/collection.h"

#include <lineup/internal/generate.h>

namespace lineup::app {

/// One run of Practice: the puzzle on the table, the user's ticks and the score. It knows no widgets.
class Session {
public:
    enum class Phase : quint8 { Asking, Checked, GivenUp, Finished };

    struct Miss {
        QString title;
        std::optional<Answer> mistakes; ///< Nothing if the puzzle was skipped or given up.
    };

    /// Deals fresh puzzles without end.
    Session(Kind kind, Level level, quint64 seed);
    /// Goes through a list that is not empty, in order.
    explicit Session(Entries entries);

    Level level() const { return m_level; }
    Phase phase() const { return m_phase; }
    const Puzzle& puzzle() const { return m_puzzle; }
    Kind kind() const { return kindOf(m_puzzle); }
    const Answer& answer() const { return m_answer; }
    const Answer& ticks() const { return m_ticks; }
    /// Those who are ticked but do not fit, and those who fit but are not ticked.
    Answer mistakes() const { return m_answer ^ m_ticks; }

    /// The candidate that the current hint is about.
    std::optional<int> hinted() const { return m_hinted; }
    /// Those whose verdicts a second hint has given away.
    const Answer& givenAway() const { return m_givenAway; }

    const Entries& list() const { return m_list; }
    int position() const { return m_position; }
    int rightCount() const { return m_right; }
    int playedCount() const { return m_played; }
    const QList<Miss>& misses() const { return m_misses; }

    void toggle(int candidate);
    void hint();
    void check();
    void giveUp();
    void next();
    /// Deals another kind or level in place of the puzzle on the table, and keeps the score.
    void redeal(Kind kind, Level level);

private:
    void present(const Puzzle& puzzle);
    void score(const std::optional<Answer>& mistakes);

    Dealer m_dealer;
    Level m_level = Level::Easy;
    Entries m_list;
    int m_position = 0;

    Puzzle m_puzzle;
    Answer m_answer = solve(m_puzzle);
    Phase m_phase = Phase::Asking;
    Answer m_ticks{kind()};
    Answer m_givenAway{kind()};
    std::optional<int> m_hinted;

    int m_right = 0;
    int m_played = 0;
    QList<Miss> m_misses;
};

} // namespace lineup::app
