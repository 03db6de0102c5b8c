#include "gui/storage/formats.h"

#include "gui/model/examples.h"
#include "presentation/text.h"

#include <QJsonDocument>

namespace lineup::app {
namespace {

constexpr int workVersion = 2;
constexpr int collectionVersion = 1;

std::optional<LoadError> versionError(const QJsonObject& root, int newest) {
    if (root["version"].toDouble() > newest)
        return LoadError::Newer;
    return root["version"].toInt() < 1 ? std::optional(LoadError::Damaged) : std::nullopt;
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
    root.insert("pupils", toJson(work.pupils));
    root.insert("version", workVersion);
    return QJsonDocument(root).toJson();
}

QByteArray encode(const Entries& entries) {
    QJsonArray puzzles;
    for (const auto& entry : entries)
        puzzles.append(
            QJsonObject{{"id", entry->id}, {"title", entry->title}, {"puzzle", judgeText(entry->puzzle)}});
    return QJsonDocument(QJsonObject{{"puzzles", puzzles}, {"version", collectionVersion}}).toJson();
}

Loaded<SavedWork> decodeWork(const QByteArray& bytes) {
    const QJsonObject root = QJsonDocument::fromJson(bytes).object();
    if (const auto error = versionError(root, workVersion))
        return *error;
    // Version 1 had one pupil.
    const auto pupils =
        pupilsIn(root["version"] == 1 ? QJsonArray{root["practice"].toObject()} : root["pupils"].toArray());
    if (!pupils)
        return LoadError::Damaged;
    SavedWork work{.tab = kindNamed(root["tab"].toString().toStdString()).value_or(Kind::Path),
                   .pupils = *pupils,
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
    if (const auto error = versionError(root, collectionVersion))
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
