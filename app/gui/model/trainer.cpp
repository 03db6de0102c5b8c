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
    if (known == pupils.end())
        pupils.prepend(Progress{.kind = progress().kind, .name = name.simplified()});
    else
        pupils.move(known - pupils.begin(), 0);
    restore(pupils);
}

bool Trainer::renamePupil(const QString& name) {
    const Pupils others = m_pupils.mid(1);
    if (std::ranges::any_of(others, [&](const Progress& other) { return other.isCalled(name); }))
        return false;
    pupil().name = name.simplified();
    finishChange();
    return true;
}

void Trainer::forgetPupil() {
    const QString guestName;
    const Progress forgotten = m_pupils.takeFirst();
    const bool hasGuest = std::ranges::count(m_pupils, guestName, &Progress::name) > 0;
    if (!hasGuest)
        m_pupils << Progress{.kind = forgotten.kind};
    choosePupil(guestName);
}

void Trainer::begin(Kind preferred) {
    m_begun = true;
    setKind(hasUnfinishedWork() ? progress().kind : preferred);
}

Kind Trainer::kind() const {
    return isOnHomeworkOrRetry() ? round().task().kind() : progress().kind;
}

void Trainer::setKind(Kind kind) {
    pupil().kind = kind;
    finishChange();
}

bool Trainer::isOnHomeworkOrRetry() const {
    const QList<Round>& rounds = progress().homeworkAndRetries;
    return !rounds.isEmpty() && !rounds.back().isPutAside;
}

void Trainer::setMaking(bool making) {
    pupil().making = making;
    finishChange();
}

const Round& Trainer::round() const {
    return isOnHomeworkOrRetry() ? progress().homeworkAndRetries.back() : usualRound().value();
}

const Task* Trainer::task() const {
    static const Task example{.entry = makeEntry({}, read("Highlights: c4 d5 d6 e4 f4").puzzle.value()),
                              .state = Task::State::Skipped};
    if (showsExample())
        return &example;
    return isSolving() && !round().isAtSummary() ? &round().task() : nullptr;
}

bool Trainer::showsExample() const {
    if (!isSolving() || isOnHomeworkOrRetry() || progress().sawExample)
        return false;
    return kind() == Kind::Highlights && kindProgress().level == Level::Medium;
}

void Trainer::toggle(int candidate) {
    if (!isAsking())
        return;
    if (candidate != Task::nobody && !task()->asked.contains(candidate))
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
    if (!isOnRetry())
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
    if (!isSolving() || !round().isFinished() || position < 0 || position >= round().tasks.size())
        return;
    mutableRound().position = position;
    finishChange();
}

void Trainer::newRound() {
    if (isOnHomeworkOrRetry() || !isSolving() || !round().isFinished())
        return;
    mutableUsualRound() = dealRound();
    finishChange();
}

void Trainer::setLevel(Level level) {
    if (isOnHomeworkOrRetry() || !isSolving())
        return;
    if (round().isFinished())
        mutableUsualRound().reset();
    mutableKindProgress().level = level;
    finishChange();
}

std::optional<Level> Trainer::earnedLevel() const {
    constexpr int unaidedAnswersNeeded = 8;
    if (isOnHomeworkOrRetry() || !round().isFinished() || round().unaidedCount() < unaidedAnswersNeeded)
        return std::nullopt;
    switch (kindProgress().level) {
    case Level::Easy: return Level::Medium;
    case Level::Medium: return Level::Hard;
    case Level::Hard: break;
    }
    return std::nullopt;
}

void Trainer::startHomework(const Round& homework, IfStarted ifStarted) {
    if (homework.tasks.isEmpty())
        return;
    Round chosen = homework;
    QList<Round> kept;
    for (Round earlier : progress().homeworkAndRetries) {
        if (earlier.isRetry)
            continue;
        if (!earlier.asksTheSameAs(homework)) {
            earlier.isPutAside = true;
            kept << earlier;
        } else if (ifStarted == IfStarted::Resume) {
            chosen = earlier;
        }
    }
    chosen.isPutAside = false;
    kept << chosen;
    pupil().homeworkAndRetries = kept;
    finishChange();
}

void Trainer::retryMistakes() {
    if (!isSolving() || !round().isAtSummary() || round().mistakes().isEmpty())
        return;
    Round retry = Round::of(round().mistakes(), round().level);
    retry.isRetry = true;
    if (isOnRetry())
        pupil().homeworkAndRetries.pop_back();
    pupil().homeworkAndRetries << retry;
    finishChange();
}

void Trainer::leaveHomeworkOrRetry() {
    if (!isOnHomeworkOrRetry())
        return;
    if (isOnRetry())
        pupil().homeworkAndRetries.pop_back();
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
    const bool isMade = kindProgress().made.contains(answer);
    if (answer == goal(kind()).answer && !isMade) {
        setBrowsingGoals(false);
        return;
    }
    KindProgress& ofKind = mutableKindProgress();
    ofKind.goal = answer;
    if (isMade)
        ofKind.attempt = ofKind.made.at(answer);
    else
        ofKind.attempt.reset();
    loadAttempt(kind());
    recordAttempt(kind());
    finishChange();
}

void Trainer::nextGoal() {
    // The goals in turn, from the one after the current goal round to the current goal itself.
    std::vector<Goal> inTurn = goals(kind());
    const auto current = std::ranges::find(inTurn, goal(kind()).answer, &Goal::answer);
    std::ranges::rotate(inTurn, std::next(current));
    const auto isMade = [this](const Goal& one) { return kindProgress().made.contains(one.answer); };
    const auto unmade = std::ranges::find_if_not(inTurn, isMade);
    setGoal(unmade == inTurn.end() ? inTurn.back().answer : unmade->answer);
}

void Trainer::setBrowsingGoals(bool browsing) {
    m_browsingGoals = browsing && isMaking();
    emit changed();
}

Round& Trainer::mutableRound() {
    return isOnHomeworkOrRetry() ? pupil().homeworkAndRetries.back() : mutableUsualRound().value();
}

bool Trainer::hasUnfinishedWork() const {
    if (isMaking())
        return kindProgress().attempt.has_value();
    return usualRound() && usualRound()->isUnderWay();
}

Round Trainer::dealRound() {
    const Kind kind = progress().kind;
    const KindProgress& ofKind = kindProgress();
    Entries entries;
    for (const Puzzle& puzzle : deal(kind, ofKind.level, Round::usualSize, m_random, ofKind.weaknesses))
        entries << makeEntry(numberedTitle(kind, entries.size() + 1), puzzle);
    return Round::of(entries, ofKind.level);
}

void Trainer::recordResult() {
    // A mistake about a candidate takes two right ticks to make up for.
    constexpr int weightOfMistake = 2;
    constexpr int maxWeakness = 4;
    const Task& task = round().task();
    KindProgress& ofKind = pupil().byKind[kind()];
    ++ofKind.played;
    if (task.isRight())
        ++ofKind.right;
    ofKind.weaknesses.resize(candidateCount(kind()));
    for (const int candidate : task.mistakes())
        ofKind.weaknesses[candidate] = std::min(maxWeakness, ofKind.weaknesses[candidate] + weightOfMistake);
    for (const int candidate : task.answer & task.ticks)
        ofKind.weaknesses[candidate] = std::max(0, ofKind.weaknesses[candidate] - 1);
}

void Trainer::recordAttempt(Kind kind) {
    KindProgress& ofKind = pupil().byKind[kind];
    ofKind.attempt = m_attempts[kind].puzzle();
    if (!isGoalMet(kind))
        return;
    const Answer answer = goal(kind).answer;
    const auto earlier = ofKind.made.find(answer);
    if (earlier == ofKind.made.end() || sizeOf(*ofKind.attempt) <= sizeOf(earlier->second))
        ofKind.made.insert_or_assign(answer, *ofKind.attempt);
}

void Trainer::loadAttempt(Kind kind) {
    const std::optional<Puzzle>& saved = pupil().byKind[kind].attempt;
    Document& document = m_attempts[kind];
    // This is not an edit by the pupil, and the caller notifies when it is done.
    const QSignalBlocker blocker(document);
    document.history()->clear();
    document.setWithoutUndo({.puzzle = saved ? saved : defaultsFor(kind).blank});
}

void Trainer::finishChange() {
    if (m_begun && !isOnHomeworkOrRetry() && !usualRound())
        mutableUsualRound() = dealRound();
    m_browsingGoals = false;
    emit changed();
}

} // namespace lineup::app
