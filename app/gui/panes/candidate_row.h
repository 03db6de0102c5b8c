#pragma once

#include <lineup/internal/candidates.h>

#include <QString>

#include <vector>

namespace lineup::app {

/// All that one row of the lineup shows. A hidden verdict is left out, so it cannot leak.
struct CandidateRow {
    /// How somebody's answer, or the puzzle that they are making, does on this candidate.
    enum class Grade : quint8 { Right, Missed, Extra, Made, ShouldFit, ShouldNotFit };
    enum class Mark : quint8 { None, Hidden, Fits, Fails };

    int number = 0;
    std::optional<Candidate> who{}; ///< The row for "Nobody" has none.
    QString name{};
    QString rule{};
    QString reason{};
    QString tally{}; ///< How often a program is wrong about the candidate, over all its tests.
    /// Whether the candidate passes each move of a path, or each face of a die. The row shows it as a strip.
    std::vector<bool> evidence{};
    Mark mark = Mark::None;
    std::optional<bool> ticked{}; ///< Set if the row has a tick box.
    std::optional<Grade> grade{}; ///< Shown in place of the mark.

    /// The candidate with no verdict.
    static CandidateRow blank(Kind kind, int candidate);
    static CandidateRow judged(const Puzzle& puzzle, int candidate, const Answer& answer);

    bool isCollector() const { return who && std::holds_alternative<Collector>(*who); }
    QString gradeName() const;
    /// "Move 9", "Moves 9 to 16" or "Top face".
    QString evidenceName(int first, int last) const;
    /// All of it as one line, for a screen reader.
    QString spoken() const;
    bool isCorrect() const { return grade == Grade::Right || grade == Grade::Made; }

    bool operator==(const CandidateRow&) const = default;
};

} // namespace lineup::app
