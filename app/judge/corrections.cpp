#include "judge/corrections.h"

#include "judge/pupil.h"
#include "judge/three_way.h"

namespace lineup::app {
namespace {

/// Calls `visit` with the name of each part of the corrections, and a pointer to that member.
void forEachPart(const auto& visit) {
    visit("owners", &Corrections::owners);
    visit("names", &Corrections::names);
    visit("pinnedOwners", &Corrections::pinnedOwners);
    visit("pinnedNames", &Corrections::pinnedNames);
    visit("seenDigests", &Corrections::seenDigests);
    visit("merges", &Corrections::merges);
    visit("sharedFolders", &Corrections::sharedFolders);
    visit("leftOut", &Corrections::leftOut);
    visit("lostFiles", &Corrections::lostFiles);
    visit("settledDoubts", &Corrections::settledDoubts);
    visit("problems", &Corrections::problems);
    visit("tries", &Corrections::tries);
    visit("scores", &Corrections::scores);
    visit("comments", &Corrections::comments);
}

QString timeKeyOf(const char* part, const QString& file) {
    return QString(part) + ' ' + file;
}
QString timeKeyOf(const char* part, const QUuid& id) {
    return timeKeyOf(part, id.toString(QUuid::WithoutBraces));
}
QString timeKeyOf(const char* part, const MarkPlace& place) {
    return timeKeyOf(part, place.pupil) + ' ' + QString::fromUtf8(name(place.problem));
}

/// Adds a mark or a comment to a cell, unless it is there.
template <typename Item>
void addTo(QMap<MarkPlace, QList<Item>>& cells, const MarkPlace& place, const Item& item) {
    if (!cells.value(place).contains(item))
        cells[place] << item;
}

template <typename Item>
void moveIf(QMap<MarkPlace, QList<Item>>& cells, const MarkPlace& from, const MarkPlace& to,
            const auto& isMoved) {
    for (const Item& item : cells.take(from))
        addTo(cells, isMoved(item) ? to : from, item);
}

/// Brings back the marks or the comments that the other side has added since `base`.
template <typename Cells>
void keepTheirAdditions(const Cells& base, const Cells& theirs, Cells& result) {
    for (const auto& [place, items] : theirs.asKeyValueRange()) {
        for (const auto& item : items) {
            if (!base.value(place).contains(item))
                addTo(result, place, item);
        }
    }
}

/// One side may have marked a row that the other has merged into another.
void moveMarksOfMergedRows(Corrections& corrections) {
    const QMap<QUuid, QUuid> merges = corrections.merges;
    for (const QUuid& row : merges.keys()) {
        const QUuid kept = rowAfterMerges(row, merges);
        for (const Kind problem : allKinds)
            corrections.moveMark({row, problem}, {kept, problem});
    }
}

} // namespace

std::optional<QUuid> Corrections::ownerOf(const QString& file) const {
    if (!owners.contains(file) && !pinnedOwners.contains(file))
        return std::nullopt;
    const QUuid row = owners.value(file, pinnedOwners.value(file));
    return rowAfterMerges(row, merges);
}

std::optional<QString> Corrections::nameOf(const QUuid& pupil) const {
    if (!names.contains(pupil) && !pinnedNames.contains(pupil))
        return std::nullopt;
    return names.value(pupil, pinnedNames.value(pupil));
}

void Corrections::moveMark(const MarkPlace& from, const MarkPlace& to) {
    const auto always = [](const auto&) { return true; };
    moveIf(scores, from, to, always);
    moveIf(comments, from, to, always);
    // One of two choices is enough: its `work` is no longer the cell's, so the coach is asked again.
    if (tries.contains(from))
        tries[to] = tries.take(from);
}

void Corrections::renameFile(const QString& from, const QString& to) {
    const auto renameKey = [&](auto& byFile) {
        if (byFile.contains(from))
            byFile.insert(to, byFile.take(from));
    };
    renameKey(owners);
    renameKey(pinnedOwners);
    renameKey(seenDigests);
    renameKey(problems);
    const auto renameSubjects = [&](auto& decisions) {
        for (auto& decision : decisions) {
            if (decision.file == from)
                decision.file = to;
        }
    };
    renameSubjects(tries);
    std::ranges::for_each(scores, renameSubjects);
    std::ranges::for_each(comments, renameSubjects);
}

void Corrections::moveMarkOn(const QString& file, const MarkPlace& from, const MarkPlace& to) {
    const auto isAboutFile = [&](const auto& item) { return item.file == file; };
    moveIf(scores, from, to, isAboutFile);
    moveIf(comments, from, to, isAboutFile);
    if (tries.value(from).file != file)
        return;
    // A choice among one problem's tries says nothing about another problem's.
    const ChosenTry choice = tries.take(from);
    if (from.problem == to.problem)
        tries.insert(to, choice);
}

Corrections merged(const Corrections& base, const Corrections& ours, const Corrections& theirs) {
    Corrections result;
    forEachPart(
        [&](const char*, auto part) { result.*part = mergedByKey(base.*part, ours.*part, theirs.*part); });
    keepTheirAdditions(base.scores, theirs.scores, result.scores);
    keepTheirAdditions(base.comments, theirs.comments, result.comments);
    moveMarksOfMergedRows(result);
    return result;
}

QStringList changedBetween(const Corrections& before, const Corrections& after) {
    QStringList changed;
    forEachPart([&](const char* name, auto part) {
        for (const auto& key : keysThatDiffer(before.*part, after.*part))
            changed << timeKeyOf(name, key);
    });
    return changed;
}

Corrections latestOf(const Corrections& ours, const DecisionTimes& ourTimes, const Corrections& theirs,
                     const DecisionTimes& theirTimes) {
    Corrections result = ours;
    forEachPart([&](const char* name, auto part) {
        for (const auto& key : keysThatDiffer(ours.*part, theirs.*part)) {
            const QString timeKey = timeKeyOf(name, key);
            const bool isNewToUs = !ourTimes.contains(timeKey) && !(ours.*part).contains(key);
            if (isNewToUs || theirTimes.value(timeKey) > ourTimes.value(timeKey))
                copyEntry(key, theirs.*part, result.*part);
        }
    });
    moveMarksOfMergedRows(result);
    return result;
}

} // namespace lineup::app
