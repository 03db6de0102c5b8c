#pragma once

#include "gui/model/progress.h"

namespace lineup::app {

/// What to do with homework that the pupil has started before. A restart after a finished attempt is another
/// one.
enum class IfStarted : quint8 { Resume, Restart };

/// The rounds of the pupil who is at the computer: it deals them, and marks the answers.
/// A call that makes no sense in the present state does nothing.
class Trainer : public QObject {
    Q_OBJECT

public:
    /// The seed decides every puzzle that it makes.
    explicit Trainer(quint64 seed) : m_random(seed) {}

    const Training& training() const { return m_training; }
    void restore(const Training& training);

    /// Enters Practice. Unless a round is under way, it goes to that kind of puzzle.
    void begin(Kind preferred);
    /// Whether Practice has been on show since the launch.
    bool hasBegun() const { return m_hasBegun; }
    Kind kind() const;
    void setKind(Kind kind);
    /// The level of the usual rounds of the pupil's chosen kind, and how they have gone.
    Level level() const { return m_training.byKind[place().kind].level.value; }
    Tally tally() const { return m_training.byKind[place().kind].total(); }
    bool isOnHomework() const { return isOn(Round::Purpose::Homework); }
    bool isOnRetry() const { return isOn(Round::Purpose::Retry); }
    /// Whether homework or a second try is on show, in place of the usual round.
    bool isOnHomeworkOrRetry() const { return isOnHomework() || isOnRetry(); }
    /// Whether a second try at homework is at its end, and that homework is still to be handed in.
    bool mustHandInAfterRetry() const;
    /// Whether Make one is on show, in place of any round.
    bool isMaking() const { return place().isMaking && !isOnHomeworkOrRetry(); }
    void setMaking(bool isMaking);

    /// Valid only after `begin`, or while homework or a second try is on show.
    const Round& round() const { return *m_training.rounds.constFind(place().round); }
    /// The puzzle on show. Null at the summary.
    const Task* task() const;
    /// A pupil's first round with blockers opens with a worked example.
    bool showsExample() const;
    /// Whether a puzzle is waiting for the pupil's answer.
    bool isAsking() const { return task() && task()->isOpen(); }
    void toggle(int candidate);
    void hint();
    void check();
    /// Goes on. A task that is still open is put off, and comes back before the end.
    void next();
    /// Leaves a task that was put off unanswered for good, and goes on.
    void giveUp();
    /// Shows any task of the round.
    void goTo(int position);
    /// Replaces a finished usual round with a new one at the same level.
    void newRound();
    /// Goes to that level's usual round. The round that is left is kept only if it is unfinished.
    void setLevel(Level level);
    /// The next level, if the round was solved well enough without hints.
    std::optional<Level> earnedLevel() const;

    /// Shows the homework, and puts any other aside.
    void startHomework(const Round& homework, IfStarted ifStarted = IfStarted::Resume);
    /// Goes on from `Training::markedAttemptAt` in a new attempt, in which the tasks at these positions are
    /// open again. Both are handed in, and the teacher chooses.
    void disownAnswers(const Round& homework, const QList<int>& positions);
    /// Shows one of `Training::homework` again.
    void resumeHomework(const QUuid& attempt);
    /// Its answers are kept out of sight, and come back if the homework is opened again.
    void removeHomework(QUuid attempt);
    void noteHandedIn();
    /// Starts a second try at the puzzles of a finished round that were not answered rightly.
    void retryMistakes();
    /// Puts the homework aside, or discards the second try.
    void leaveHomeworkOrRetry();

signals:
    void changed();
    /// Comes in place of `changed` when homework is put on show.
    void homeworkStarted();

private:
    const Place& place() const { return m_training.place.value; }
    bool hasRound() const { return m_training.rounds.contains(place().round) && !round().isErased; }
    bool isOn(Round::Purpose purpose) const { return hasRound() && round().purpose == purpose; }
    bool isSolving() const { return hasRound() && !isMaking(); }

    /// These two stamp what they return as changed.
    Round& editRound();
    Task& editTask();
    /// Adds the round under a new id, and returns that.
    QUuid add(Round round, Round::Purpose purpose);
    void close(QUuid round);
    void erase(QUuid attempt);
    void show(QUuid round);
    void showHomework(QUuid attempt);

    /// The usual round at the pupil's chosen kind and level: the one on show, or else the latest.
    std::optional<QUuid> usualRound() const;
    Round dealRound();
    /// Adds the task that was just checked to the pupil's tally and weaknesses.
    void recordResult();
    /// Ends every change: shows a usual round if there is no other, and notifies.
    void finishChange();

    Training m_training;
    Random m_random;
    QUuid m_launch = QUuid::createUuid(); ///< See `KindTraining::tallies`.
    bool m_hasBegun = false;
};

} // namespace lineup::app
