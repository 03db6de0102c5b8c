#include "gui/model/trainer.h"

#include "gui/model/examples.h"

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

void Trainer::restore(const Pupils& pupils) {
    m_pupils = pupils;
    for (const Kind kind : allKinds)
        loadAttempt(kind);
    finishChange();
}

void Trainer::choosePupil(const QString& name) {
    Pupils pupils = m_pupils;
    const auto known = std::ranges::find_if(pupils, [&](const Progress& one) { return one.isCalled(name); });
    const Progress chosen = known == pupils.end()
                                ? Progress{.kind = progress().kind, .name = name.simplified()}
                                : pupils.takeAt(known - pupils.begin());
    restore(Pupils{chosen} + pupils);
}

bool Trainer::renamePupil(const QString& name) {
    if (std::ranges::any_of(m_pupils.mid(1), [&](const Progress& other) { return other.isCalled(name); }))
        return false;
    pupil().name = name.simplified();
    finishChange();
    return true;
}

void Trainer::forgetPupil() {
    const Kind kind = m_pupils.takeFirst().kind;
    if (std::ranges::count(m_pupils, QString(), &Progress::name) == 0)
        m_pupils << Progress{.kind = kind};
    choosePupil({});
}

void Trainer::begin(Kind preferred) {
    m_begun = true;
    const bool underWay =
        isMaking() ? kindProgress().attempt.has_value() : usualRound() && usualRound()->isUnderWay();
    setKind(underWay ? pupil().kind : preferred);
}

Kind Trainer::kind() const {
    return isOnList() ? round().task().answer.kind() : progress().kind;
}

void Trainer::setKind(Kind kind) {
    pupil().kind = kind;
    finishChange();
}

void Trainer::setMaking(bool making) {
    pupil().making = making;
    finishChange();
}

const Task* Trainer::task() const {
    static const Task example{makeEntry({}, read("Highlights: c4 d5 d6 e4 f4").puzzle.value()),
                              Answer::everyone(Kind::Highlights), Task::State::Skipped};
    if (showsExample())
        return &example;
    return isSolving() && !round().isAtSummary() ? &round().task() : nullptr;
}

bool Trainer::showsExample() const {
    return isSolving() && !isOnList() && kind() == Kind::Highlights &&
           kindProgress().level == Level::Medium && !progress().sawExample;
}

void Trainer::toggle(int candidate) {
    if (!isAsking() || (candidate != Task::nobody && !task()->asked.contains(candidate)))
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
    if (!isAsking() || !task()->hasTicks())
        return;
    mutableTask().state = Task::State::Checked;
    recordResult();
    finishChange();
}

void Trainer::next() {
    if (!task())
        return;
    if (showsExample())
        pupil().sawExample = true;
    else
        mutableRound().next();
    finishChange();
}

void Trainer::review(int position) {
    if (!isSolving() || !round().finished.isValid() || position < 0 || position >= round().tasks.size())
        return;
    mutableRound().position = position;
    finishChange();
}

void Trainer::setLevel(Level level) {
    if (isOnList() || !isSolving())
        return;
    if (round().finished.isValid())
        mutableUsualRound().reset();
    mutableKindProgress().level = level;
    finishChange();
}

std::optional<Level> Trainer::earnedLevel() const {
    constexpr int needed = 8;
    const auto next = std::ranges::find(allLevels, kindProgress().level) - allLevels.begin() + 1;
    const bool earned = !isOnList() && round().finished.isValid() && round().unaidedCount() >= needed;
    return earned && next < std::ssize(allLevels) ? std::optional(allLevels.at(next)) : std::nullopt;
}

void Trainer::startHomework(const Round& homework, bool anew) {
    if (homework.tasks.isEmpty())
        return;
    QList<Round>& lists = pupil().lists;
    lists.removeIf(std::mem_fn(&Round::isRetry));
    Round chosen = homework;
    for (Round& list : lists) {
        chosen = !anew && list.asksTheSameAs(homework) ? list : chosen;
        list.isPutAside = true;
    }
    chosen.isPutAside = false;
    lists.removeIf(std::bind_front(&Round::asksTheSameAs, homework));
    lists << chosen;
    finishChange();
}

void Trainer::retryMistakes() {
    if (!isSolving() || !round().isAtSummary() || round().mistakes().isEmpty())
        return;
    Round retry = Round::of(round().mistakes(), round().level);
    retry.isRetry = true;
    if (isOnList() && round().isRetry)
        pupil().lists.pop_back();
    pupil().lists << retry;
    finishChange();
}

void Trainer::endList() {
    if (!isOnList())
        return;
    if (round().isRetry)
        pupil().lists.pop_back();
    else
        mutableRound().isPutAside = true;
    finishChange();
}

const Goal& Trainer::goal(Kind kind) const {
    const auto found = std::ranges::find(goals(kind), progress().byKind[kind].goal, &Goal::answer);
    return found == goals(kind).end() ? goals(kind).front() : *found;
}

bool Trainer::isGoalMet(Kind kind) const {
    const std::optional<Puzzle>& puzzle = m_attempts[kind].puzzle();
    return puzzle && meetsConstraints(*puzzle) && solve(*puzzle) == goal(kind).answer;
}

void Trainer::setGoal(const Answer& answer) {
    if (!isMaking() || std::ranges::count(goals(kind()), answer, &Goal::answer) == 0)
        return;
    // Writing can copy the list of pupils, so the iterator must come from the side that is written to.
    KindProgress& ofKind = mutableKindProgress();
    const auto made = ofKind.made.find(answer);
    if (answer == goal(kind()).answer && made == ofKind.made.end()) {
        setBrowsingGoals(false);
        return;
    }
    ofKind.goal = answer;
    ofKind.attempt = made == ofKind.made.end() ? std::nullopt : std::optional(made->second);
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
    KindProgress& ofKind = pupil().byKind[kind()];
    ++ofKind.played;
    ofKind.right += task.isRight() ? 1 : 0;
    ofKind.weaknesses.resize(candidateCount(kind()));
    for (const int candidate : task.mistakes())
        ofKind.weaknesses[candidate] = std::min(maxWeakness, ofKind.weaknesses[candidate] + 2);
    for (const int candidate : task.answer & task.ticks)
        ofKind.weaknesses[candidate] = std::max(0, ofKind.weaknesses[candidate] - 1);
}

void Trainer::recordAttempt(Kind kind) {
    KindProgress& ofKind = pupil().byKind[kind];
    ofKind.attempt = m_attempts[kind].puzzle();
    if (!isGoalMet(kind))
        return;
    Puzzle& smallest = ofKind.made.try_emplace(goal(kind).answer, *ofKind.attempt).first->second;
    if (sizeOf(*ofKind.attempt) <= sizeOf(smallest))
        smallest = *ofKind.attempt;
}

void Trainer::loadAttempt(Kind kind) {
    const std::optional<Puzzle>& saved = pupil().byKind[kind].attempt;
    Document& document = m_attempts[kind];
    // This is not an edit by the pupil, and the caller notifies when it is done.
    const QSignalBlocker blocker(document);
    document.history()->clear();
    document.setWithoutUndo({saved ? saved : defaultsFor(kind).blank});
}

void Trainer::finishChange() {
    if (const Level level = kindProgress().level; m_begun && !isOnList() && !usualRound()) {
        Entries entries;
        for (const Puzzle& puzzle :
             deal(progress().kind, level, Round::usualSize, m_random, kindProgress().weaknesses))
            entries << makeEntry(numberedTitle(progress().kind, entries.size() + 1), puzzle);
        mutableUsualRound() = Round::of(entries, level);
    }
    m_browsingGoals = false;
    emit changed();
}

} // namespace lineup::app
