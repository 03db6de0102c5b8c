#include "gui/workspace/merge.h"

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

} // namespace

bool areSame(const Entries& a, const Entries& b) {
    return std::ranges::equal(a, b, [](const auto& one, const auto& other) { return *one == *other; });
}

Entries merged(const Entries& base, const Entries& ours, const Entries& theirs) {
    if (areSame(base, theirs))
        return ours;
    const ById before = byId(base);
    const ById mine = byId(ours);
    const ById other = byId(theirs);
    Entries entries;
    for (const auto& entry : theirs) {
        if (!hasSame(before, *entry))
            entries << entry;
        else if (mine.contains(entry->id))
            entries << mine.value(entry->id);
    }
    for (const auto& entry : ours) {
        const auto rival = other.value(entry->id);
        if (hasSame(before, *entry) || hasSame(other, *entry) || (rival && hasSame(before, *rival)))
            continue;
        entries << (rival ? makeEntry(entry->title, entry->puzzle) : entry);
    }
    return entries;
}

} // namespace lineup::app
