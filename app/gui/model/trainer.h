#pragma once

#include "gui/model/document.h"
#include "gui/model/progress.h"

namespace lineup::app {

/// The state of Practice: it makes rounds, marks the answers, and sets the goals of Make one.
/// A call that makes no sense in the present state does nothing.
class Trainer : public QObject {
    Q_OBJECT

public:
    /// The seed decides every puzzle that it makes.
    explicit Trainer(quint64 seed);

    const Progress& progress() const { return m_progress; }
    void restore(const Progress& progress);
    /// Forgets everything, for the next pupil.
    void reset() { restore({.kind = m_progress.kind}); }

    /// Call it on entering Practice. It continues unfinished work, or else starts a round of `preferred`.
    void begin(Kind preferred);
    Kind kind() const;
    void setKind(Kind kind);
    const KindProgress& kindProgress() const { return m_progress.byKind[m_progress.kind]; }
    /// Whether homework or a second try is on show.
    bool isOnList() const { return !m_progress.lists.isEmpty(); }
    bool isMaking() const { return m_progress.making && !isOnList(); }
    void setMaking(bool making);
    void setName(const QString& name);

    // Solve. `round` is valid only after `begin`.
    const Round& round() const { return isOnList() ? m_progress.lists.back() : kindProgress().round.value(); }
    /// Whether a puzzle is waiting for the pupil's answer.
    bool isAsking() const;
    void toggle(int candidate);
    void hint();
    void check();
    void next();
    /// Shows a task of a finished round again.
    void review(int position);
    void newRound(Level level);
    void startList(const Entries& entries);
    void retryMistakes();
    void endList();

    // Make one.
    Document& attempt(Kind kind) { return m_attempts[kind]; }
    const Goal& goal(Kind kind) const;
    /// Whether the attempt is a valid puzzle whose answer is the goal.
    bool isGoalMet(Kind kind) const;
    void setGoal(const Answer& answer);
    /// Goes on to the next goal that the pupil has not met yet.
    void nextGoal();
    /// Whether the list of all goals is on show. Any other change closes it.
    bool isBrowsingGoals() const { return m_browsingGoals; }
    void setBrowsingGoals(bool browsing);

signals:
    void changed();

private:
    bool isSolving() const { return !isMaking() && (isOnList() || kindProgress().round); }
    KindProgress& mutableKindProgress() { return m_progress.byKind[m_progress.kind]; }
    Round& mutableRound() {
        return isOnList() ? m_progress.lists.back() : mutableKindProgress().round.value();
    }
    Task& mutableTask() { return mutableRound().tasks[round().position]; }
    void recordResult();
    void recordAttempt(Kind kind);
    void loadAttempt(Kind kind);
    /// Every change ends with this. It makes a round if none is left, and notifies.
    void finishChange();

    Progress m_progress;
    Random m_random;
    bool m_begun = false;
    bool m_browsingGoals = false;
    PerKind<Document> m_attempts{[](Kind kind) { return Document(kind); }};
};

} // namespace lineup::app
