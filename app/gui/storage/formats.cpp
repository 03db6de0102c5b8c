#include "gui/storage/formats.h"

#include "gui/model/examples.h"
#include "presentation/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lineup::app {
namespace {

constexpr int formatVersion = 1;

QByteArray versioned(QJsonObject root) {
    root.insert("version", formatVersion);
    return QJsonDocument(root).toJson();
}

std::optional<LoadError> versionError(const QJsonObject& root) {
    const double version = root["version"].toDouble();
    if (version == formatVersion)
        return std::nullopt;
    return version > formatVersion ? LoadError::Newer : LoadError::Damaged;
}

std::optional<Puzzle> puzzleIn(const QJsonValue& text) {
    return read(text.toString().toStdString()).puzzle;
}

QJsonObject toJson(const Draft& draft) {
    QJsonObject object{{"puzzle", draft.puzzle ? judgeText(*draft.puzzle) : QString()}};
    if (draft.typed)
        object.insert("typed", *draft.typed);
    if (draft.entryId != 0)
        object.insert("source", draft.entryId);
    return object;
}

std::optional<Draft> draftIn(const QJsonObject& object, Kind kind) {
    Draft draft{puzzleIn(object["puzzle"]), std::nullopt, object["source"].toInteger()};
    const bool clearedPath = object["puzzle"] == "" && !defaultsFor(kind).blank;
    if (!clearedPath && (!draft.puzzle || kindOf(*draft.puzzle) != kind))
        return std::nullopt;
    if (object["typed"].isString())
        draft.typed = object["typed"].toString();
    else if (object.contains("typed"))
        return std::nullopt;
    return draft;
}

} // namespace

QByteArray encode(const SavedWork& work) {
    QJsonObject tabs;
    for (const Kind kind : allKinds)
        tabs.insert(toQString(name(kind)), toJson(work.drafts[kind]));
    QJsonObject root = work.settings;
    root.insert("tabs", tabs);
    root.insert("tab", toQString(name(work.tab)));
    root.insert("practice", toJson(work.progress));
    return versioned(root);
}

QByteArray encode(const Entries& entries) {
    QJsonArray puzzles;
    for (const auto& entry : entries)
        puzzles.append(
            QJsonObject{{"id", entry->id}, {"title", entry->title}, {"puzzle", judgeText(entry->puzzle)}});
    return versioned({{"puzzles", puzzles}});
}

Loaded<SavedWork> decodeWork(const QByteArray& bytes) {
    const QJsonObject root = QJsonDocument::fromJson(bytes).object();
    if (const auto error = versionError(root))
        return *error;
    const auto progress = progressIn(root["practice"].toObject());
    if (!progress)
        return LoadError::Damaged;
    SavedWork work{.tab = kindNamed(root["tab"].toString().toStdString()).value_or(Kind::Path),
                   .progress = *progress,
                   .settings = root};
    for (const Kind kind : allKinds) {
        const auto draft = draftIn(root["tabs"][toQString(name(kind))].toObject(), kind);
        if (!draft)
            return LoadError::Damaged;
        work.drafts[kind] = *draft;
    }
    return work;
}

Loaded<Entries> decodeCollection(const QByteArray& bytes) {
    const QJsonObject root = QJsonDocument::fromJson(bytes).object();
    if (const auto error = versionError(root))
        return *error;
    if (!root["puzzles"].isArray())
        return LoadError::Damaged;
    Entries entries;
    const QJsonArray puzzles = root["puzzles"].toArray();
    for (const auto& value : puzzles) {
        const QJsonObject object = value.toObject();
        const auto puzzle = puzzleIn(object["puzzle"]);
        if (!puzzle || !object["title"].isString())
            return LoadError::Damaged;
        entries << makeEntry(object["title"].toString(), *puzzle, object["id"].toInteger());
    }
    return entries;
}

} // namespace lineup::app
