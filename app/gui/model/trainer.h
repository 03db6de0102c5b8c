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

    const Pupils& pupils() const { return m_pupils; }
    const Progress& progress() const { return m_pupils.front(); }
    void restore(const Pupils& pupils);
    /// A name that is new makes a new pupil.
    void choosePupil(const QString& name);
    /// Returns false if another pupil has that name.
    bool renamePupil(const QString& name);
    /// The guest takes the pupil's place.
    void forgetPupil();

    /// Call it on entering Practice. It continues unfinished work, or else starts a round of `preferred`.
    void begin(Kind preferred);
    Kind kind() const;
    void setKind(Kind kind);
    const KindProgress& kindProgress() const { return progress().byKind[progress().kind]; }
    /// Whether homework or a second try is on show.
    bool isOnList() const { return !progress().lists.isEmpty() && !progress().lists.back().isPutAside; }
    bool isMaking() const { return progress().making && !isOnList(); }
    void setMaking(bool making);

    // Solve. `round` is valid only after `begin`.
    const Round& round() const { return isOnList() ? progress().lists.back() : usualRound().value(); }
    /// The puzzle on show. Null at the summary.
    const Task* task() const;
    /// A pupil's first round with blockers opens with a worked example.
    bool showsExample() const;
    /// Whether a puzzle is waiting for the pupil's answer.
    bool isAsking() const { return task() && task()->isOpen(); }
    void toggle(int candidate);
    void hint();
    void check();
    void next();
    /// Shows a task of a finished round again.
    void review(int position);
    /// A round in progress waits at its own level. A finished one gives way to a new one.
    void setLevel(Level level);
    /// The next level, if the round was solved well enough without hints.
    std::optional<Level> earnedLevel() const;
    /// It goes on from where the pupil left this homework, unless `anew`. Other homework is kept.
    void startHomework(const Round& homework, bool anew);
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
    const std::optional<Round>& usualRound() const { return kindProgress().rounds[kindProgress().level]; }
    bool isSolving() const { return !isMaking() && (isOnList() || usualRound()); }
    Progress& pupil() { return m_pupils.front(); }
    KindProgress& mutableKindProgress() { return pupil().byKind[progress().kind]; }
    std::optional<Round>& mutableUsualRound() { return mutableKindProgress().rounds[kindProgress().level]; }
    Round& mutableRound() { return isOnList() ? pupil().lists.back() : mutableUsualRound().value(); }
    Task& mutableTask() { return mutableRound().tasks[round().position]; }
    void recordResult();
    void recordAttempt(Kind kind);
    void loadAttempt(Kind kind);
    /// Every change ends with this. It makes a round if none is left, and notifies.
    void finishChange();

    Pupils m_pupils{Progress()};
    Random m_random;
    bool m_begun = false;
    bool m_browsingGoals = false;
    PerKind<Document> m_attempts{[](Kind kind) { return Document(kind); }};
};

} // namespace lineup::app
