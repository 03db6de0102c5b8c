#include "gui/model/trainer.h"

#include <lineup/text/read.h>

namespace lineup::app {

void Trainer::restore(const Training& training) {
    m_training = training;
    finishChange();
}

void Trainer::begin(Kind preferred) {
    m_hasBegun = true;
    const bool isUnderWay = isOn(Round::Purpose::Usual) && isSolving() && round().isUnderWay();
    setKind(isUnderWay ? place().kind : preferred);
}

Kind Trainer::kind() const {
    return isOnHomeworkOrRetry() ? round().task().kind() : place().kind;
}

void Trainer::setKind(Kind kind) {
    Place chosen = place();
    chosen.kind = kind;
    m_training.place.set(chosen);
    finishChange();
}

bool Trainer::mustHandInAfterRetry() const {
    if (!isOnRetry() || !round().isAtSummary() || !m_training.rounds.contains(round().retryOf))
        return false;
    const Round first = m_training.rounds.value(round().retryOf);
    return first.purpose == Round::Purpose::Homework && !first.isHandedIn();
}

void Trainer::setMaking(bool isMaking) {
    Place chosen = place();
    chosen.isMaking = isMaking;
    m_training.place.set(chosen);
    finishChange();
}

const Task* Trainer::task() const {
    static const Task example{.entry = makeEntry({}, read("Highlights: c4 d5 d6 e4 f4").puzzle.value()),
                              .state = Task::State::Skipped};
    if (showsExample())
        return &example;
    return isSolving() && !round().isAtSummary() ? &round().task() : nullptr;
}

bool Trainer::showsExample() const {
    if (!isSolving() || isOnHomeworkOrRetry() || m_training.sawExample)
        return false;
    return kind() == Kind::Highlights && level() == Level::Medium;
}

void Trainer::toggle(int candidate) {
    if (!isAsking())
        return;
    if (candidate != Task::nobody && !task()->asked.contains(candidate))
        return;
    editTask().toggle(candidate);
    finishChange();
}

void Trainer::hint() {
    if (!isAsking())
        return;
    editTask().hint();
    finishChange();
}

void Trainer::check() {
    if (!isAsking() || !task()->hasTicks())
        return;
    editTask().state = Task::State::Checked;
    if (!isOnRetry())
        recordResult();
    finishChange();
}

void Trainer::next() {
    if (!task())
        return;
    if (showsExample()) {
        m_training.sawExample = true;
    } else {
        if (isAsking())
            editTask().isPutOff = true;
        editRound().next();
    }
    finishChange();
}

void Trainer::giveUp() {
    if (!isAsking() || !task()->isPutOff)
        return;
    editTask().state = Task::State::Skipped;
    editRound().next();
    finishChange();
}

void Trainer::goTo(int position) {
    if (!isSolving() || showsExample() || position < 0 || position >= round().tasks.size())
        return;
    editRound().position = position;
    finishChange();
}

void Trainer::newRound() {
    if (isOnHomeworkOrRetry() || !isSolving() || !round().isFinished())
        return;
    close(round().id);
    finishChange();
}

void Trainer::setLevel(Level level) {
    if (isOnHomeworkOrRetry() || !isSolving())
        return;
    if (round().isFinished())
        close(round().id);
    m_training.byKind[place().kind].level.set(level);
    finishChange();
}

std::optional<Level> Trainer::earnedLevel() const {
    constexpr int unaidedAnswersNeeded = 8;
    if (isOnHomeworkOrRetry() || !round().isFinished() || round().unaidedCount() < unaidedAnswersNeeded)
        return std::nullopt;
    switch (level()) {
    case Level::Easy: return Level::Medium;
    case Level::Medium: return Level::Hard;
    case Level::Hard: break;
    }
    return std::nullopt;
}

void Trainer::startHomework(const Round& homework, IfStarted ifStarted) {
    if (homework.tasks.isEmpty())
        return;
    const std::optional<Round> earlier = m_training.attemptAt(homework);
    // An attempt must be finished before the next, or its gaps could be filled from the answers seen later.
    const bool restarts = earlier && earlier->isFinished() && ifStarted == IfStarted::Restart;
    if (earlier && !restarts && !earlier->isErased) {
        showHomework(earlier->id);
        return;
    }
    Round attempt = earlier && !restarts ? *earlier : homework;
    attempt.isErased = false;
    if (restarts)
        attempt.attempt = m_training.everyAttemptAt(homework).back().attempt + 1;
    showHomework(add(attempt, Round::Purpose::Homework));
}

void Trainer::disownAnswers(const Round& homework, const QList<int>& positions) {
    const std::optional<Round> marked = m_training.markedAttemptAt(homework);
    if (!marked)
        return;
    Round attempt = marked->fresh();
    attempt.attempt = m_training.everyAttemptAt(homework).back().attempt + 1;
    for (int position = 0; position < attempt.tasks.size(); ++position) {
        const Task& task = marked->tasks.at(position);
        if (positions.contains(position) && !task.isOpen())
            ++attempt.disownedCount;
        else
            attempt.tasks[position] = task;
    }
    if (attempt.disownedCount == 0)
        return;
    attempt.disownedCount += marked->disownedCount;
    attempt.next();
    erase(marked->id);
    showHomework(add(attempt, Round::Purpose::Homework));
}

void Trainer::removeHomework(QUuid attempt) {
    if (std::ranges::count(m_training.homework(), attempt, &Round::id) == 0)
        return;
    erase(attempt);
    finishChange();
}

void Trainer::noteHandedIn() {
    if (!isOnHomework())
        return;
    for (const Round& attempt : m_training.attemptsToHandIn(round()))
        m_training.rounds[attempt.id].doneAtHandIn = attempt.doneCount();
    finishChange();
}

void Trainer::resumeHomework(const QUuid& attempt) {
    if (std::ranges::count(m_training.homework(), attempt, &Round::id) > 0)
        showHomework(attempt);
}

void Trainer::retryMistakes() {
    if (!isSolving() || !round().isAtSummary() || round().tasksToRetry().isEmpty())
        return;
    Round retry{.level = round().level, .tasks = round().tasksToRetry()};
    retry.retryOf = isOnRetry() ? round().retryOf : round().id;
    if (isOnRetry())
        close(round().id);
    show(add(retry, Round::Purpose::Retry));
    finishChange();
}

void Trainer::leaveHomeworkOrRetry() {
    if (!isOnHomeworkOrRetry())
        return;
    const Round left = round();
    if (isOnRetry())
        close(left.id);
    show(left.retryOf);
    finishChange();
}

Round& Trainer::editRound() {
    Round& edited = m_training.rounds[place().round];
    edited.stamp = stampAfter(edited.stamp);
    return edited;
}

Task& Trainer::editTask() {
    Round& ofTask = editRound();
    Task& edited = ofTask.tasks[ofTask.position];
    edited.stamp = stampAfter(edited.stamp);
    return edited;
}

QUuid Trainer::add(Round round, Round::Purpose purpose) {
    round.id = QUuid::createUuid();
    round.purpose = purpose;
    round.stamp = stampAfter(0);
    m_training.rounds.insert(round.id, round);
    return round.id;
}

void Trainer::close(QUuid round) {
    const Round closed = m_training.rounds.take(round);
    m_training.closedRounds.insert(round, closed.stamp);
}

void Trainer::erase(QUuid attempt) {
    Round& erased = m_training.rounds[attempt];
    erased.isErased = true;
    erased.stamp = stampAfter(erased.stamp);
}

void Trainer::show(QUuid round) {
    Place chosen = place();
    chosen.round = round;
    m_training.place.set(chosen);
}

void Trainer::showHomework(QUuid attempt) {
    if (isOnRetry())
        close(round().id);
    show(attempt);
    emit homeworkStarted();
}

std::optional<QUuid> Trainer::usualRound() const {
    if (hasRound() && round().isUsualFor(place().kind, level()))
        return round().id;
    const Round* latest = nullptr;
    for (const Round& one : m_training.rounds) {
        if (one.isUsualFor(place().kind, level()) && (!latest || one.stamp > latest->stamp))
            latest = &one;
    }
    return latest ? std::optional(latest->id) : std::nullopt;
}

Round Trainer::dealRound() {
    const Kind kind = place().kind;
    const Weaknesses& weaknesses = m_training.byKind[kind].weaknesses.value;
    Entries entries;
    for (const Puzzle& puzzle : deal(kind, level(), Round::usualSize, m_random, weaknesses))
        entries << makeEntry(numberedTitle(kind, entries.size() + 1), puzzle);
    return Round::of(entries, level());
}

void Trainer::recordResult() {
    // A mistake about a candidate takes two right ticks to make up for.
    constexpr int weightOfMistake = 2;
    constexpr int maxWeakness = 4;
    const Task& task = round().task();
    KindTraining& ofKind = m_training.byKind[kind()];
    Tally& counted = ofKind.tallies[m_launch];
    ++counted.played;
    if (task.isRight())
        ++counted.right;
    Weaknesses weaknesses = ofKind.weaknesses.value;
    weaknesses.resize(candidateCount(kind()));
    for (const int candidate : task.mistakes())
        weaknesses[candidate] = std::min(maxWeakness, weaknesses[candidate] + weightOfMistake);
    for (const int candidate : task.answer & task.ticks)
        weaknesses[candidate] = std::max(0, weaknesses[candidate] - 1);
    ofKind.weaknesses.set(weaknesses);
}

void Trainer::finishChange() {
    if (m_hasBegun && !isOnHomeworkOrRetry()) {
        const std::optional<QUuid> usual = usualRound();
        show(usual ? *usual : add(dealRound(), Round::Purpose::Usual));
    }
    emit changed();
}

} // namespace lineup::app
