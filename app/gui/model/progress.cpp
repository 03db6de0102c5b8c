#include "gui/model/progress.h"

namespace lineup::app {

bool Identity::operator==(const Identity& other) const {
    return pupil.id == other.pupil.id && pupil.name == other.pupil.name && stamp == other.stamp &&
           isForgotten == other.isForgotten;
}

Tally KindTraining::total() const {
    Tally sum;
    for (const Tally& tally : tallies) {
        sum.played += tally.played;
        sum.right += tally.right;
    }
    return sum;
}

QList<Round> Training::homework() const {
    QList<Round> attempts;
    for (const Round& round : rounds) {
        if (round.purpose == Round::Purpose::Homework && !round.isErased)
            attempts << round;
    }
    std::ranges::sort(attempts, std::greater(), &Round::stamp);
    return attempts;
}

QList<Round> Training::everyAttemptAt(const Round& assigned) const {
    QList<Round> attempts = rounds.values();
    attempts.removeIf([&](const Round& round) {
        return round.purpose != Round::Purpose::Homework || !round.isSameHomeworkAs(assigned);
    });
    std::ranges::sort(attempts, {}, [](const Round& round) { return std::pair(round.attempt, round.id); });
    return attempts;
}

QList<Round> Training::attemptsToHandIn(const Round& attempt) const {
    const QList<Round> all = everyAttemptAt(attempt);
    // An attempt that was removed and opened again goes on in a copy.
    const auto isSuperseded = [&](const Round& one) {
        return one.isErased && std::ranges::any_of(all, [&](const Round& other) {
                   return other.attempt == one.attempt && other.stamp > one.stamp;
               });
    };
    QList<Round> attempts = all;
    attempts.removeIf([&](const Round& one) {
        return one.id != attempt.id && (!one.hasShownAnswers() || isSuperseded(one));
    });
    return attempts;
}

std::optional<Round> Training::attemptAt(const Round& assigned) const {
    QList<Round> attempts = homework();
    attempts.removeIf([&](const Round& attempt) { return !attempt.isSameHomeworkAs(assigned); });
    if (attempts.isEmpty()) {
        const QList<Round> erased = everyAttemptAt(assigned);
        const auto lateness = [](const Round& one) { return std::pair(one.attempt, one.stamp); };
        return erased.isEmpty() ? std::nullopt : std::optional(std::ranges::max(erased, {}, lateness));
    }
    const auto onShow = std::ranges::find(attempts, place.value.round, &Round::id);
    return onShow == attempts.end() ? attempts.front() : *onShow;
}

std::optional<Round> Training::markedAttemptAt(const Round& assigned) const {
    QList<Round> attempts = everyAttemptAt(assigned);
    attempts.removeIf([](const Round& one) { return one.attempt > 1 && one.disownedCount == 0; });
    const auto lateness = [](const Round& one) { return std::tuple(one.attempt, !one.isErased, one.stamp); };
    return attempts.isEmpty() ? std::nullopt : std::optional(std::ranges::max(attempts, {}, lateness));
}

bool Progress::hasWork() const {
    const auto hasAnswers = [](const KindTraining& ofKind) { return ofKind.total().played > 0; };
    const auto hasAttempt = [](const Making& ofKind) { return ofKind.attempt || !ofKind.made.empty(); };
    return std::ranges::any_of(training.byKind, hasAnswers) || std::ranges::any_of(making, hasAttempt) ||
           !training.homework().isEmpty();
}

} // namespace lineup::app
