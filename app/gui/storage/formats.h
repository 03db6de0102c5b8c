#pragma once

#include "gui/model/document.h"
#include "gui/model/progress.h"
#include "gui/model/settings.h"

#include <QJsonArray>
#include <QJsonObject>

// work.json and collection.json. Each has a format version, and a release must open every earlier one.
namespace lineup::app {

/// The content of work.json.
struct SavedWork {
    PerKind<Draft> drafts{};
    Kind tab = Kind::Path;
    Pupils pupils{Progress()};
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
inline constexpr Table<allLevels, const char*> levelNames{
    {{Level::Easy, "easy"}, {Level::Medium, "medium"}, {Level::Hard, "hard"}}};
QJsonArray toJson(const Pupils& pupils);
QJsonObject toJson(const Settings& settings);

/// Nothing if it is damaged. An empty object is a pupil who has done nothing yet.
std::optional<Pupils> pupilsIn(const QJsonArray& array);
/// A setting that is missing from the object, or has a bad value there, is left as it is.
void loadSettings(Settings& settings, const QJsonObject& object);

} // namespace lineup::app
