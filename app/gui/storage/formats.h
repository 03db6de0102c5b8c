#pragma once

#include "gui/model/document.h"
#include "gui/model/progress.h"
#include "gui/model/settings.h"

#include <QJsonObject>

// work.json and collection.json. Each has a format version, and every later release must open version 1.
namespace lineup::app {

/// The content of work.json.
struct SavedWork {
    PerKind<Draft> drafts{};
    Kind tab = Kind::Path;
    Progress progress{};
    QJsonObject settings{}; ///< Their keys stand at the top level of the file.
};

enum class LoadError : quint8 { Damaged, Newer };

template <typename Content>
using Loaded = std::variant<Content, LoadError>;

QByteArray encode(const SavedWork& work);
QByteArray encode(const Entries& entries);

Loaded<SavedWork> decodeWork(const QByteArray& bytes);
Loaded<Entries> decodeCollection(const QByteArray& bytes);

// The parts of work.json.
QJsonObject toJson(const Progress& progress);
QJsonObject toJson(const Settings& settings);

/// Nothing if it is damaged. An empty object is a fresh start.
std::optional<Progress> progressIn(const QJsonObject& object);
/// A setting that is missing from the object, or has a bad value there, is left as it is.
void loadSettings(Settings& settings, const QJsonObject& object);

} // namespace lineup::app
