#include "gui/workspace/formats.h"

#include "gui/workspace/examples.h"
#include "presentation/text.h"

#include <lineup/text/write.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lineup::app {
namespace {

constexpr int formatVersion = 1;

constexpr Table<allThemes, const char*> themeNames{
    {{Theme::System, "system"}, {Theme::Light, "light"}, {Theme::Dark, "dark"}}};
constexpr Table<allLanguages, const char*> languageNames{
    {{Language::System, "system"}, {Language::English, "en"}, {Language::Russian, "ru"}}};

QByteArray versioned(QJsonObject root) {
    root.insert("version", formatVersion);
    return QJsonDocument(root).toJson();
}

std::optional<Unusable> versionFault(const QJsonObject& root) {
    const double version = root["version"].toDouble();
    if (version == formatVersion)
        return std::nullopt;
    return version > formatVersion ? Unusable::Newer : Unusable::Damaged;
}

std::optional<Puzzle> puzzleIn(const QJsonValue& text) {
    return read(text.toString().toStdString()).puzzle;
}

QJsonObject toJson(const Draft& draft) {
    QJsonObject object{{"puzzle", draft.puzzle ? toQString(toText(*draft.puzzle)) : QString()}};
    if (draft.typed)
        object.insert("typed", *draft.typed);
    if (draft.source != 0)
        object.insert("source", draft.source);
    return object;
}

std::optional<Draft> draftIn(const QJsonObject& object, Kind kind) {
    Draft draft{puzzleIn(object["puzzle"]), std::nullopt, object["source"].toInteger()};
    const bool clearedPath = object["puzzle"] == "" && !startersFor(kind).blank();
    if (!clearedPath && (!draft.puzzle || kindOf(*draft.puzzle) != kind))
        return std::nullopt;
    if (object["typed"].isString())
        draft.typed = object["typed"].toString();
    else if (object.contains("typed"))
        return std::nullopt;
    return draft;
}

QJsonObject toJson(const TestSetup& setup) {
    QJsonObject object{{"program", setup.program}};
    if (setup.limits) {
        object.insert("milliseconds", qint64{setup.limits->time.count()});
        object.insert("megabytes", setup.limits->megabytes);
    }
    return object;
}

/// A file with no "tests" has one "program" for all the kinds.
TestSetup setupIn(const QJsonObject& root, Kind kind) {
    const QJsonObject object = root["tests"][toQString(name(kind))].toObject();
    const Limits limits{std::chrono::milliseconds(object["milliseconds"].toInt()),
                        object["megabytes"].toInt()};
    return {object["program"].toString(root["program"].toString()),
            limits.time.count() > 0 && limits.megabytes > 0 ? std::optional(limits) : std::nullopt};
}

} // namespace

QByteArray encode(const SavedWork& work) {
    const Preferences& preferences = work.preferences;
    QJsonObject tabs;
    QJsonObject tests;
    for (const Kind kind : allKinds) {
        tabs.insert(toQString(name(kind)), toJson(work.drafts[kind]));
        tests.insert(toQString(name(kind)), toJson(preferences.tests[kind]));
    }
    return versioned({
        {"tabs", tabs},
        {"tab", toQString(name(preferences.tab))},
        {"flipped", preferences.flipped},
        {"collectionShown", preferences.collectionShown},
        {"textShown", preferences.textShown},
        {"theme", themeNames[preferences.theme]},
        {"language", languageNames[preferences.language]},
        {"geometry", QString::fromLatin1(preferences.geometry.toBase64())},
        {"tests", tests},
        {"practice", toJson(work.progress)},
        {"folder", preferences.folder},
    });
}

QByteArray encode(const Entries& entries) {
    QJsonArray puzzles;
    for (const auto& entry : entries)
        puzzles.append(QJsonObject{
            {"id", entry->id}, {"title", entry->title}, {"puzzle", toQString(toText(entry->puzzle))}});
    return versioned({{"puzzles", puzzles}});
}

Loaded<SavedWork> decodeWork(const QByteArray& bytes) {
    const QJsonObject root = QJsonDocument::fromJson(bytes).object();
    if (const auto fault = versionFault(root))
        return *fault;
    const auto progress = progressIn(root["practice"].toObject());
    if (!progress)
        return Unusable::Damaged;
    SavedWork work{.progress = *progress};
    for (const Kind kind : allKinds) {
        const auto draft = draftIn(root["tabs"][toQString(name(kind))].toObject(), kind);
        if (!draft)
            return Unusable::Damaged;
        work.drafts[kind] = *draft;
    }
    work.preferences = {
        .tab = kindNamed(root["tab"].toString().toStdString()).value_or(Kind::Path),
        .flipped = root["flipped"].toBool(),
        .collectionShown = root["collectionShown"].toBool(),
        .textShown = root["textShown"].toBool(true),
        .theme = themeNames.keyOf(root["theme"].toString()).value_or(Theme::System),
        .language = languageNames.keyOf(root["language"].toString()).value_or(Language::System),
        .geometry = QByteArray::fromBase64(root["geometry"].toString().toLatin1()),
        .tests = PerKind<TestSetup>([&](Kind kind) { return setupIn(root, kind); }),
        .folder = root["folder"].toString(),
    };
    return work;
}

Loaded<Entries> decodeCollection(const QByteArray& bytes) {
    const QJsonObject root = QJsonDocument::fromJson(bytes).object();
    if (const auto fault = versionFault(root))
        return *fault;
    if (!root["puzzles"].isArray())
        return Unusable::Damaged;
    Entries entries;
    const QJsonArray puzzles = root["puzzles"].toArray();
    for (const auto& value : puzzles) {
        const QJsonObject object = value.toObject();
        const auto puzzle = puzzleIn(object["puzzle"]);
        if (!puzzle || !object["title"].isString())
            return Unusable::Damaged;
        entries << makeEntry(object["title"].toString(), *puzzle, object["id"].toInteger());
    }
    return entries;
}

} // namespace lineup::app
