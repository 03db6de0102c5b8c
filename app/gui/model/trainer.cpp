#include "gui/model/trainer.h"

#include "gui/model/examples.h"
#include "presentation/kinds.h"

#include <lineup/internal/validate.h>

namespace lineup::app {

Trainer::Trainer(quint64 seed) : m_random(seed) {
    for (const Kind kind : allKinds) {
        loadAttempt(kind);
        connect(&m_attempts[kind], &Document::changed, this, [this, kind] {
            recordAttempt(kind);
            finishChange();
        });
    }
}

void Trainer::restore(const Progress& progress) {
    m_progress = progress;
    for (const Kind kind : allKinds)
        loadAttempt(kind);
    finishChange();
}

void Trainer::begin(Kind preferred) {
    m_begun = true;
    const bool underWay = isMaking() ? kindProgress().attempt.has_value()
                                     : kindProgress().round && kindProgress().round->isUnderWay();
    setKind(underWay ? m_progress.kind : preferred);
}

Kind Trainer::kind() const {
    return isOnList() ? round().task().answer.kind() : m_progress.kind;
}

void Trainer::setKind(Kind kind) {
    m_progress.kind = kind;
    finishChange();
}

void Trainer::setMaking(bool making) {
    m_progress.making = making;
    finishChange();
}

void Trainer::setName(const QString& name) {
    m_progress.name = name;
    finishChange();
}

bool Trainer::isAsking() const {
    return isSolving() && !round().isAtSummary() && round().task().isOpen();
}

void Trainer::toggle(int candidate) {
    if (!isAsking() || !Answer::everyone(kind()).contains(candidate))
        return;
    mutableTask().toggle(candidate);
    finishChange();
}

void Trainer::hint() {
    if (!isAsking())
        return;
    mutableTask().hint();
    finishChange();
}

void Trainer::check() {
    if (!isAsking())
        return;
    mutableTask().state = Task::State::Checked;
    recordResult();
    finishChange();
}

void Trainer::next() {
    if (!isSolving() || round().isAtSummary())
        return;
    mutableRound().next();
    finishChange();
}

void Trainer::review(int position) {
    if (!isSolving() || !round().finished.isValid() || position < 0 || position >= round().tasks.size())
        return;
    mutableRound().position = position;
    finishChange();
}

void Trainer::newRound(Level level) {
    if (isOnList())
        return;
    mutableKindProgress().level = level;
    mutableKindProgress().round.reset();
    finishChange();
}

void Trainer::startList(const Entries& entries) {
    if (entries.isEmpty())
        return;
    m_progress.lists = {Round::of(entries)};
    finishChange();
}

void Trainer::retryMistakes() {
    if (!isSolving() || !round().isAtSummary() || round().mistakes().isEmpty())
        return;
    Round retry = Round::of(round().mistakes());
    retry.isRetry = true;
    if (isOnList() && round().isRetry)
        m_progress.lists.pop_back();
    m_progress.lists << retry;
    finishChange();
}

void Trainer::endList() {
    if (!isOnList())
        return;
    m_progress.lists.pop_back();
    finishChange();
}

const Goal& Trainer::goal(Kind kind) const {
    const auto found = std::ranges::find(goals(kind), m_progress.byKind[kind].goal, &Goal::answer);
    return found == goals(kind).end() ? goals(kind).front() : *found;
}

bool Trainer::isGoalMet(Kind kind) const {
    const std::optional<Puzzle>& puzzle = m_attempts[kind].puzzle();
    return puzzle && meetsConstraints(*puzzle) && solve(*puzzle) == goal(kind).answer;
}

void Trainer::setGoal(const Answer& answer) {
    if (!isMaking() || std::ranges::count(goals(kind()), answer, &Goal::answer) == 0)
        return;
    const auto made = kindProgress().made.find(answer);
    if (answer == goal(kind()).answer && made == kindProgress().made.end()) {
        setBrowsingGoals(false);
        return;
    }
    mutableKindProgress().goal = answer;
    mutableKindProgress().attempt =
        made == kindProgress().made.end() ? std::nullopt : std::optional(made->second);
    loadAttempt(kind());
    recordAttempt(kind());
    finishChange();
}

void Trainer::nextGoal() {
    const std::vector<Goal>& all = goals(kind());
    const auto current = static_cast<std::size_t>(&goal(kind()) - all.data());
    std::size_t step = 1;
    while (step < all.size() && kindProgress().made.contains(all[(current + step) % all.size()].answer))
        ++step;
    setGoal(all[(current + step) % all.size()].answer);
}

void Trainer::setBrowsingGoals(bool browsing) {
    m_browsingGoals = browsing && isMaking();
    emit changed();
}

/// A second try does not count.
void Trainer::recordResult() {
    constexpr int maxWeakness = 4;
    if (round().isRetry)
        return;
    const Task& task = round().task();
    KindProgress& ofKind = m_progress.byKind[kind()];
    ++ofKind.played;
    ofKind.right += task.isRight() ? 1 : 0;
    ofKind.weaknesses.resize(candidateCount(kind()));
    for (const int candidate : task.mistakes())
        ofKind.weaknesses[candidate] = std::min(maxWeakness, ofKind.weaknesses[candidate] + 2);
    for (const int candidate : task.answer & task.ticks)
        ofKind.weaknesses[candidate] = std::max(0, ofKind.weaknesses[candidate] - 1);
}

void Trainer::recordAttempt(Kind kind) {
    KindProgress& ofKind = m_progress.byKind[kind];
    ofKind.attempt = m_attempts[kind].puzzle();
    if (!isGoalMet(kind))
        return;
    Puzzle& smallest = ofKind.made.try_emplace(goal(kind).answer, *ofKind.attempt).first->second;
    if (sizeOf(*ofKind.attempt) <= sizeOf(smallest))
        smallest = *ofKind.attempt;
}

void Trainer::loadAttempt(Kind kind) {
    const std::optional<Puzzle>& saved = m_progress.byKind[kind].attempt;
    Document& document = m_attempts[kind];
    // This is not an edit by the pupil, and the caller notifies when it is done.
    const QSignalBlocker blocker(document);
    document.history()->clear();
    document.setWithoutUndo({saved ? saved : defaultsFor(kind).blank});
}

void Trainer::finishChange() {
    if (m_begun && !kindProgress().round) {
        Entries entries;
        for (const Puzzle& puzzle : deal(m_progress.kind, kindProgress().level, Round::usualSize, m_random,
                                         kindProgress().weaknesses))
            entries << makeEntry(titleFor(puzzle), puzzle);
        mutableKindProgress().round = Round::of(entries);
    }
    m_browsingGoals = false;
    emit changed();
}

} // namespace lineup::app
