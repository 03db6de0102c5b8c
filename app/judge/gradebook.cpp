#include "judge/gradebook.h"

#include "judge/three_way.h"

namespace lineup::app {
namespace {

QString timeKeyOfRules(Kind kind) {
    return "rules " + QString::fromUtf8(name(kind));
}

/// All but the decisions.
Gradebook withLaterFindings(const Gradebook& ours, const Gradebook& theirs) {
    const bool hasLaterList =
        theirs.foundAt.isValid() && (!ours.foundAt.isValid() || theirs.foundAt > ours.foundAt);
    Gradebook book = hasLaterList ? theirs : ours;
    book.grades.clear();
    for (const Submission& file : std::as_const(book.found.files)) {
        const auto our = ours.grades.value(file.name);
        const auto their = theirs.grades.value(file.name);
        if (our || their)
            book.grades.insert(file.name, !our || (their && their->time > our->time) ? their : our);
    }
    return book;
}

DecisionTimes laterTimes(DecisionTimes ours, const DecisionTimes& theirs) {
    for (const auto& [key, time] : theirs.asKeyValueRange())
        ours.insert(key, std::max(time, ours.value(key)));
    return ours;
}

} // namespace

int ProblemRules::testCount() const {
    const std::size_t numbered = replacement ? replacement->size() : Generator::designedCount;
    return static_cast<int>(own.size() + numbered);
}

GradingRules standardRules() {
    return GradingRules([](Kind kind) { return ProblemRules{.limits = Limits::of(kind)}; });
}

StressOptions gradingOptions(Kind kind, const ProblemRules& rules) {
    return {.kind = kind,
            .limits = rules.limits,
            .mode = RunMode::Score,
            .samples = {},
            .own = rules.own,
            .numbered = rules.replacement ? *rules.replacement : standardTests(kind),
            .count = rules.testCount()};
}

void Gradebook::addGrades(const Grades& added) {
    for (const auto& [file, grade] : added.asKeyValueRange()) {
        Grade next = *grade;
        if (const std::shared_ptr<const Grade> old = grades.value(file)) {
            if (old->programDigest != next.programDigest && old->isScored)
                next.earlierPoints = old->report.passedCount();
            else if (old->programDigest != next.programDigest || old->rulesDigest == next.rulesDigest)
                next.earlierPoints = old->earlierPoints;
        }
        grades.insert(file, std::make_shared<const Grade>(next));
    }
}

void Gradebook::decide(const Decisions& next) {
    QStringList changed = changedBetween(decisions.corrections, next.corrections);
    for (const Kind kind : allKinds) {
        if (decisions.rules[kind] != next.rules[kind])
            changed << timeKeyOfRules(kind);
    }
    // The earlier time may be from a computer whose clock is ahead.
    for (const QString& key : std::as_const(changed))
        decidedAt.insert(key, std::max(QDateTime::currentMSecsSinceEpoch(), decidedAt.value(key) + 1));
    decisions = next;
}

Decisions merged(const Decisions& base, const Decisions& ours, const Decisions& theirs) {
    const auto rulesOf = [&](Kind kind) {
        return oursIfChanged(base.rules[kind], ours.rules[kind], theirs.rules[kind]);
    };
    return {.rules = GradingRules(rulesOf),
            .corrections = merged(base.corrections, ours.corrections, theirs.corrections)};
}

Gradebook merged(const Gradebook& base, const Gradebook& ours, const Gradebook& theirs) {
    Gradebook book = withLaterFindings(ours, theirs);
    book.decisions = merged(base.decisions, ours.decisions, theirs.decisions);
    book.decidedAt = laterTimes(ours.decidedAt, theirs.decidedAt);
    return book;
}

Gradebook mergedWithCopy(const Gradebook& ours, const Gradebook& copy) {
    const auto rulesOf = [&](Kind kind) {
        const QString key = timeKeyOfRules(kind);
        const Gradebook& later = copy.decidedAt.value(key) > ours.decidedAt.value(key) ? copy : ours;
        return later.decisions.rules[kind];
    };
    Gradebook book = withLaterFindings(ours, copy);
    book.decisions = {.rules = GradingRules(rulesOf),
                      .corrections = latestOf(ours.decisions.corrections, ours.decidedAt,
                                              copy.decisions.corrections, copy.decidedAt)};
    book.decidedAt = laterTimes(ours.decidedAt, copy.decidedAt);
    return book;
}

} // namespace lineup::app
