#pragma once

#include "gui/workspace/workspace.h"

// Saved work is JSON with a format version. Every later release must open version 1 whole.
namespace lineup::app {

struct SavedWork {
    PerKind<Draft> drafts{};
    Preferences preferences{};
    Progress progress{};
};

enum class Unusable : quint8 { Damaged, Newer };

template <typename Content>
using Loaded = std::variant<Content, Unusable>;

QByteArray encode(const SavedWork& work);
QByteArray encode(const Entries& entries);

Loaded<SavedWork> decodeWork(const QByteArray& bytes);
Loaded<Entries> decodeCollection(const QByteArray& bytes);

} // namespace lineup::app
