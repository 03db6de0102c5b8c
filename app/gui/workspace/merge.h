#pragma once

#include "gui/workspace/collection.h"

namespace lineup::app {

bool areSame(const Entries& a, const Entries& b);

/// Their collection with our changes since `base` made to it. Where both changed an entry, both versions
/// stay, and an entry that one changed and the other removed stays too.
Entries merged(const Entries& base, const Entries& ours, const Entries& theirs);

} // namespace lineup::app
