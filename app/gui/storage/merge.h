#pragma once

#include "gui/model/workspace.h"
#include "gui/storage/formats.h"

// Three-way merges with what another window has saved. `base` is what this window last read or wrote.
namespace lineup::app {

bool areSame(const Entries& a, const Entries& b);
/// Whether they have the same puzzle and text.
bool areSame(const Draft& a, const Draft& b);

/// Applies our changes since `base` to their collection. If both changed an entry, both versions are kept.
/// An entry that one changed and the other removed is kept too.
Entries merged(const Entries& base, const Entries& ours, const Entries& theirs);

struct MergeResult {
    bool tabConflict = false; ///< Both changed the same tab, so their puzzle went into the collection.
    bool incomplete = false;  ///< Some of their work could not be merged, so their file must be kept.
};

/// Takes their tabs and their progress into the workspace, where ours have not changed since `base`.
MergeResult mergeInto(Workspace& workspace, const SavedWork& base, const SavedWork& theirs);

} // namespace lineup::app
