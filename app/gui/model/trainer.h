#pragma once

#include "gui/model/document.h"
#include "gui/model/progress.h"

namespace lineup::app {

/// What to do with homework that the pupil has started before.
enum class IfStarted : quint8 { Resume, Restart };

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

    /// Enters Practice: continues unfinished work, or else starts a round of `preferred`.
    void begin(Kind preferred);
    Kind kind() const;
    void setKind(Kind kind);
    const KindProgress& kindProgress() const { return progress().byKind[progress().kind]; }
    /// Whether homework or a second try is on show, in place of the usual round.
    bool isOnHomeworkOrRetry() const;
    bool isOnHomework() const { return isOnHomeworkOrRetry() && !round().isRetry; }
    bool isOnRetry() const { return isOnHomeworkOrRetry() && round().isRetry; }
    bool isMaking() const { return progress().making && !isOnHomeworkOrRetry(); }
    void setMaking(bool making);

    // Solve. `round` is valid only after `begin`.
    const Round& round() const;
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
    /// Replaces a finished usual round with a new one at the same level.
    void newRound();
    /// Goes to that level's usual round. The round that is left is kept only if it is unfinished.
    void setLevel(Level level);
    /// The next level, if the round was solved well enough without hints.
    std::optional<Level> earnedLevel() const;
    /// Shows the homework, and puts any other aside.
    void startHomework(const Round& homework, IfStarted ifStarted = IfStarted::Resume);
    /// Starts a second try at the puzzles of a finished round that were not answered rightly.
    void retryMistakes();
    /// Puts the homework aside, or discards the second try.
    void leaveHomeworkOrRetry();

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
    bool isSolving() const { return !isMaking() && (isOnHomeworkOrRetry() || usualRound()); }
    Progress& pupil() { return m_pupils.front(); }
    KindProgress& mutableKindProgress() { return pupil().byKind[progress().kind]; }
    std::optional<Round>& mutableUsualRound() { return mutableKindProgress().rounds[kindProgress().level]; }
    Round& mutableRound();
    Task& mutableTask() { return mutableRound().tasks[round().position]; }
    bool hasUnfinishedWork() const;
    Round dealRound();
    /// Adds the task that was just checked to the pupil's tally and weaknesses.
    void recordResult();
    /// Copies the attempt from its document to the pupil's progress.
    void recordAttempt(Kind kind);
    /// Copies the attempt from the pupil's progress to its document.
    void loadAttempt(Kind kind);
    /// Ends every change: deals a round if one is needed, and notifies.
    void finishChange();

    Pupils m_pupils{Progress()};
    Random m_random;
    bool m_begun = false;
    bool m_browsingGoals = false;
    PerKind<Document> m_attempts{[](Kind kind) { return Document(kind); }};
};

} // namespace lineup::app
