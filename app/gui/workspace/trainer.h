#pragma once

#include "gui/workspace/document.h"
#include "gui/workspace/progress.h"

namespace lineup::app {

/// Runs Practice: deals rounds, marks them, and sets the lineups to make.
class Trainer : public QObject {
    Q_OBJECT

public:
    /// Everything that is dealt follows from the seed.
    explicit Trainer(quint64 seed);
    ~Trainer() override { m_clearing = true; }

    const Progress& progress() const { return m_progress; }
    void restore(const Progress& progress);
    /// Forgets everything, for the next pupil.
    void reset() { restore({.kind = m_progress.kind}); }

    /// Makes sure that there is something on the table. Work under way comes before the `wished` kind.
    void begin(Kind wished);
    Kind kind() const;
    void setKind(Kind kind);
    const Course& course() const { return m_progress.courses[m_progress.kind]; }
    bool isOnList() const { return !m_progress.lists.isEmpty(); }
    bool isMaking() const { return m_progress.making && !isOnList(); }
    void setMaking(bool making);
    void setName(const QString& name);

    const Round& round() const { return isOnList() ? m_progress.lists.back() : course().round.value(); }
    void toggle(int candidate);
    void hint();
    void check();
    void next();
    /// Looks again at a task of a finished round.
    void review(int position);
    void newRound(Level level);
    void startList(const Entries& entries);
    void retryMistakes();
    void endList();

    /// What the pupil edits in Make one.
    Document& sketch(Kind kind) { return m_sketches[kind]; }
    const Goal& goal(Kind kind) const;
    void setGoal(const Answer& answer);
    /// The next lineup that is still to be found, if there is one.
    void nextGoal();

signals:
    void changed();

private:
    Course& ownCourse() { return m_progress.courses[m_progress.kind]; }
    Round& ownRound() { return isOnList() ? m_progress.lists.back() : ownCourse().round.value(); }
    Task& ownTask() { return ownRound().tasks[round().position]; }
    void score();
    void takeSketch(Kind kind);
    void showSketch(Kind kind, const std::optional<Puzzle>& puzzle);
    void settle();
    void dealIfNeeded();

    Progress m_progress;
    Random m_random;
    bool m_begun = false;
    bool m_clearing = false; ///< A history is being emptied, which is no edit.
    PerKind<Document> m_sketches{[](Kind kind) { return Document(kind); }};
};

} // namespace lineup::app
