#include "gui/workspace/trainer.h"

#include "gui/workspace/examples.h"
#include "presentation/kinds.h"

#include <lineup/internal/validate.h>

#include <QScopedValueRollback>

namespace lineup::app {

Trainer::Trainer(quint64 seed) : m_random(seed) {
    for (const Kind kind : allKinds) {
        showSketch(kind, std::nullopt);
        // Only a finished gesture counts, and not what a drag passes through.
        connect(m_sketches[kind].history(), &QUndoStack::indexChanged, this, [this, kind] {
            if (!m_clearing)
                takeSketch(kind);
        });
    }
}

void Trainer::restore(const Progress& progress) {
    m_progress = progress;
    // First, since a changed sketch makes the window look at the round.
    dealIfNeeded();
    for (const Kind kind : allKinds)
        showSketch(kind, progress.courses[kind].attempt);
    settle();
}

void Trainer::begin(Kind wished) {
    m_begun = true;
    const bool underWay =
        isMaking() ? course().attempt.has_value() : course().round && course().round->isUnderWay();
    setKind(underWay ? m_progress.kind : wished);
}

Kind Trainer::kind() const {
    return isOnList() ? round().task().answer.kind() : m_progress.kind;
}

void Trainer::setKind(Kind kind) {
    m_progress.kind = kind;
    settle();
}

void Trainer::setMaking(bool making) {
    m_progress.making = making;
    settle();
}

void Trainer::setName(const QString& name) {
    m_progress.name = name;
    settle();
}

void Trainer::toggle(int candidate) {
    ownTask().toggle(candidate);
    settle();
}

void Trainer::hint() {
    ownTask().hint();
    settle();
}

void Trainer::check() {
    ownTask().state = Task::State::Checked;
    score();
    settle();
}

void Trainer::next() {
    ownRound().next();
    settle();
}

void Trainer::review(int position) {
    ownRound().position = position;
    settle();
}

void Trainer::newRound(Level level) {
    ownCourse().level = level;
    ownCourse().round.reset();
    settle();
}

void Trainer::startList(const Entries& entries) {
    m_progress.lists = {Round::of(entries)};
    settle();
}

void Trainer::retryMistakes() {
    Round retry = Round::of(round().mistakes());
    retry.isRetry = true;
    if (round().isRetry)
        m_progress.lists.pop_back();
    m_progress.lists << retry;
    settle();
}

void Trainer::endList() {
    m_progress.lists.pop_back();
    settle();
}

const Goal& Trainer::goal(Kind kind) const {
    const auto found = std::ranges::find(goals(kind), m_progress.courses[kind].goal, &Goal::answer);
    return found == goals(kind).end() ? goals(kind).front() : *found;
}

void Trainer::setGoal(const Answer& answer) {
    const auto made = course().made.find(answer);
    ownCourse().goal = answer;
    ownCourse().attempt = made == course().made.end() ? std::nullopt : std::optional(made->second);
    showSketch(kind(), course().attempt);
    takeSketch(kind());
}

void Trainer::nextGoal() {
    const std::vector<Goal>& all = goals(kind());
    const auto current = static_cast<std::size_t>(&goal(kind()) - all.data());
    std::size_t step = 1;
    while (step < all.size() && course().made.contains(all[(current + step) % all.size()].answer))
        ++step;
    setGoal(all[(current + step) % all.size()].answer);
}

/// A second try is for learning, so only a first one counts.
void Trainer::score() {
    constexpr int greatestWeakness = 4;
    if (round().isRetry)
        return;
    const Task& task = round().task();
    Course& course = m_progress.courses[kind()];
    ++course.played;
    course.right += task.isRight() ? 1 : 0;
    course.weaknesses.resize(candidateCount(kind()));
    for (const int candidate : task.mistakes())
        course.weaknesses[candidate] = std::min(greatestWeakness, course.weaknesses[candidate] + 2);
    for (const int candidate : task.answer & task.ticks)
        course.weaknesses[candidate] = std::max(0, course.weaknesses[candidate] - 1);
}

void Trainer::takeSketch(Kind kind) {
    Course& course = m_progress.courses[kind];
    const std::optional<Puzzle>& puzzle = course.attempt = m_sketches[kind].puzzle();
    if (puzzle && meetsConstraints(*puzzle) && solve(*puzzle) == goal(kind).answer) {
        Puzzle& best = course.made.try_emplace(goal(kind).answer, *puzzle).first->second;
        if (sizeOf(*puzzle) <= sizeOf(best))
            best = *puzzle;
    }
    settle();
}

void Trainer::showSketch(Kind kind, const std::optional<Puzzle>& puzzle) {
    const QScopedValueRollback busy(m_clearing, true);
    m_sketches[kind].history()->clear();
    m_sketches[kind].restore({puzzle ? puzzle : startersFor(kind).blank()});
}

void Trainer::settle() {
    dealIfNeeded();
    emit changed();
}

void Trainer::dealIfNeeded() {
    if (m_begun && !course().round) {
        Entries entries;
        for (const Puzzle& puzzle :
             deal(m_progress.kind, course().level, Round::usualSize, m_random, course().weaknesses))
            entries << makeEntry(titleFor(puzzle), puzzle);
        ownCourse().round = Round::of(entries);
    }
}

} // namespace lineup::app
