#pragma once

#include "gui/model/collection.h"
#include "gui/model/document.h"
#include "gui/model/progress.h"

#include <QJsonObject>

// work.json and collection.json. Each has a format version, and every later release must open version 1.
namespace lineup::app {

/// The content of work.json.
struct SavedWork {
    PerKind<Draft> drafts{};
    Kind tab = Kind::Path;
    Progress progress{};
    QJsonObject settings{}; ///< See `settings_format.h`. Their keys stand at the top level of the file.
};

enum class LoadError : quint8 { Damaged, Newer };

template <typename Content>
using Loaded = std::variant<Content, LoadError>;

QByteArray encode(const SavedWork& work);
QByteArray encode(const Entries& entries);

Loaded<SavedWork> decodeWork(const QByteArray& bytes);
Loaded<Entries> decodeCollection(const QByteArray& bytes);

} // namespace lineup::app
