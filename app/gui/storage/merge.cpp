#include "gui/storage/merge.h"

#include "presentation/text.h"

#include <QHash>

namespace lineup::app {
namespace {

using ById = QHash<qint64, std::shared_ptr<const Entry>>;

ById byId(const Entries& entries) {
    ById found;
    for (const auto& entry : entries)
        found.insert(entry->id, entry);
    return found;
}

bool hasSame(const ById& entries, const Entry& entry) {
    const auto other = entries.value(entry.id);
    return other && *other == entry;
}

QJsonArray savedFor(const QString& name, const Pupils& pupils) {
    const auto found = std::ranges::find(pupils, name, &Progress::name);
    return found == pupils.end() ? QJsonArray() : toJson(Pupils{*found});
}

/// Takes each pupil whom only they have changed. Returns false if both changed one, and so ours was kept.
bool takePupils(Pupils& ours, const Pupils& base, const Pupils& theirs) {
    bool tookAll = true;
    for (const Progress& their : theirs) {
        const QJsonArray before = savedFor(their.name, base);
        const auto our = std::ranges::find(ours, their.name, &Progress::name);
        if (toJson(Pupils{their}) == before)
            continue;
        if (our == ours.end())
            ours << their;
        else if (savedFor(their.name, ours) == before)
            *our = their;
        else
            tookAll = false;
    }
    return tookAll;
}

} // namespace

bool areSame(const Entries& a, const Entries& b) {
    return std::ranges::equal(a, b, [](const auto& one, const auto& other) { return *one == *other; });
}

bool areSame(const Draft& a, const Draft& b) {
    return a.puzzle == b.puzzle && a.typed == b.typed;
}

Entries merged(const Entries& base, const Entries& ours, const Entries& theirs) {
    if (areSame(base, theirs))
        return ours;
    const ById baseById = byId(base);
    const ById oursById = byId(ours);
    const ById theirsById = byId(theirs);
    Entries entries;
    for (const auto& entry : theirs) {
        if (!hasSame(baseById, *entry))
            entries << entry;
        else if (oursById.contains(entry->id))
            entries << oursById.value(entry->id);
    }
    for (const auto& entry : ours) {
        const auto theirVersion = theirsById.value(entry->id);
        if (hasSame(baseById, *entry) || hasSame(theirsById, *entry) ||
            (theirVersion && hasSame(baseById, *theirVersion)))
            continue;
        entries << (theirVersion ? makeEntry(entry->title, entry->puzzle) : entry);
    }
    return entries;
}

MergeResult mergeInto(Workspace& workspace, const SavedWork& base, const SavedWork& theirs) {
    const Workspace::Change change(workspace);
    MergeResult result;
    Pupils pupils = workspace.trainer().pupils();
    // Somebody who is practising stays who they are.
    if (toJson(pupils) == toJson(base.pupils) && workspace.mode() != Mode::Practice)
        pupils = theirs.pupils;
    else
        result.incomplete = !takePupils(pupils, base.pupils, theirs.pupils);
    workspace.trainer().restore(pupils);

    for (const Kind kind : allKinds) {
        Document& document = workspace.document(kind);
        const Draft& their = theirs.drafts[kind];
        if (areSame(document.draft(), base.drafts[kind])) {
            // Undoing an older step would discard their puzzle.
            if (!areSame(document.draft(), their))
                document.history()->clear();
            document.setWithoutUndo(their);
        } else if (!areSame(their, base.drafts[kind]) && !areSame(their, document.draft())) {
            const bool keptPuzzle =
                !their.puzzle ||
                workspace.collection().append({makeEntry(Text::tr("From another window"), *their.puzzle)});
            result.tabConflict = true;
            result.incomplete = result.incomplete || !keptPuzzle || their.typed;
        }
    }
    return result;
}

} // namespace lineup::app
