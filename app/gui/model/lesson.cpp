#include "gui/model/lesson.h"

#include "gui/model/entry_merge.h"
#include "judge/three_way.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

LessonResults mergedResults(const LessonResults& base, const LessonResults& ours,
                            const LessonResults& theirs) {
    if (theirs == base)
        return ours;
    LessonResults results{
        .handIns = mergedByKey(base.handIns, ours.handIns, theirs.handIns),
        .names = mergedByKey(base.names, ours.names, theirs.names),
        .merges = mergedByKey(base.merges, ours.merges, theirs.merges),
        .countedHandIns = mergedByKey(base.countedHandIns, ours.countedHandIns, theirs.countedHandIns),
        .separatedHandIns =
            mergedByKey(base.separatedHandIns, ours.separatedHandIns, theirs.separatedHandIns)};
    for (const HandIn& their : theirs.handIns) {
        if (their != base.handIns.value(their.id))
            results.add(their);
    }
    return results;
}

} // namespace

void LessonResults::add(const HandIn& handIn) {
    handIns.insert(handIn.id, laterOf(handIns.value(handIn.id, handIn), handIn));
}

Round Lesson::roundOf(const Entries& chosen) const {
    Round round = Round::of(chosen, level, name.simplified(), topics);
    // Every teacher's first lesson has the same id, which says nothing about whose homework this is.
    round.lesson = id == firstId ? QUuid() : id;
    return round;
}

bool Lesson::hasPuzzlesOf(const Round& homework) const {
    return std::ranges::all_of(homework.tasks, [&](const Task& task) {
        return std::ranges::find(entries, task.entry->puzzle, &Entry::puzzle) != entries.end();
    });
}

bool Lesson::operator==(const Lesson& other) const {
    return std::tie(id, name, level, topics, created, isRemoved, results) ==
               std::tie(other.id, other.name, other.level, other.topics, other.created, other.isRemoved,
                        other.results) &&
           areSame(entries, other.entries);
}

bool Lesson::hasSameLabelsAs(const Lesson& other) const {
    return std::tie(name, level, results.names, results.merges, results.countedHandIns,
                    results.separatedHandIns) == std::tie(other.name, other.level, other.results.names,
                                                          other.results.merges, other.results.countedHandIns,
                                                          other.results.separatedHandIns);
}

QString Lesson::shownName() const {
    return shownLessonName(id, name);
}

QString shownLessonName(const QUuid& id, const QString& name) {
    if (!name.isEmpty())
        return escapedForOneLine(name);
    return id == Lesson::firstId ? Text::tr("My puzzles") : Text::tr("No name");
}

Lesson merged(const Lesson& base, const Lesson& ours, const Lesson& theirs) {
    return {.id = ours.id,
            .name = oursIfChanged(base.name, ours.name, theirs.name),
            .level = oursIfChanged(base.level, ours.level, theirs.level),
            .topics = oursIfChanged(base.topics, ours.topics, theirs.topics),
            .entries = merged(base.entries, ours.entries, theirs.entries),
            .results = mergedResults(base.results, ours.results, theirs.results),
            .created = oursIfChanged(base.created, ours.created, theirs.created),
            .labelled = std::max(ours.labelled, theirs.labelled),
            .isRemoved = oursIfChanged(base.isRemoved, ours.isRemoved, theirs.isRemoved)};
}

Lesson mergedWithCopy(const Lesson& ours, const Lesson& copy) {
    const bool isCopyLater = copy.labelled > ours.labelled || ours.hasSameLabelsAs(Lesson());
    Lesson lesson = isCopyLater ? copy : ours;
    lesson.entries = withMissing(ours.entries, copy.entries);
    lesson.results = mergedResults({}, lesson.results, isCopyLater ? ours.results : copy.results);
    lesson.isRemoved = ours.isRemoved && copy.isRemoved;
    return lesson;
}

} // namespace lineup::app
