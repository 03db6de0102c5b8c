#include "gui/storage/lesson_format.h"

#include "gui/storage/collection_format.h"
#include "gui/storage/grade_format.h"
#include "gui/storage/round_format.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

QJsonObject taskMarkJson(const TaskMark& mark) {
    if (mark.task)
        return toJson(*mark.task);
    return {{"title", mark.title},
            {"state", stateNames[mark.state]},
            {"hints", mark.hints},
            {"missed", toJson(mark.missed)},
            {"extra", toJson(mark.extra)}};
}

std::optional<TaskMark> taskMarkIn(const QJsonObject& fields) {
    if (!fields.contains("missed")) {
        const std::optional<Task> task = taskIn(fields);
        return task ? std::optional(TaskMark::of(*task)) : std::nullopt;
    }
    const std::optional<Task::State> state = stateNames.keyOf(fields["state"].toString());
    if (!state)
        return std::nullopt;
    const TaskMark mark{.title = fields["title"].toString(),
                        .state = *state,
                        .hints = fields["hints"].toInt(),
                        .missed = candidatesIn(fields["missed"]),
                        .extra = candidatesIn(fields["extra"])};
    // A mistake that was lost would turn a cross into a tick.
    return taskMarkJson(mark) == fields ? std::optional(mark) : std::nullopt;
}

QJsonObject handInJson(const HandIn& handIn) {
    QJsonArray marks;
    for (const TaskMark& mark : handIn.marks)
        marks << taskMarkJson(mark);
    return {{"id", toJson(handIn.id)},
            {"pupil", toJson(handIn.pupil)},
            {"profile", toJson(handIn.profile)},
            {"name", handIn.pupilName},
            {"attempt", handIn.attempt},
            {"disowned", handIn.disownedCount},
            {"namesakes", QJsonArray::fromStringList(handIn.namesakes)},
            {"started", toJson(handIn.started)},
            {"time", toJson(handIn.time)},
            {"count", marks.size()},
            {"marks", marks}};
}

/// Nothing if any of it is damaged, since a part would give a wrong total.
std::optional<HandIn> handInIn(const QJsonObject& fields) {
    HandIn handIn{.id = idIn(fields["id"]),
                  .pupil = idIn(fields["pupil"]),
                  .profile = idIn(fields["profile"]),
                  .pupilName = fields["name"].toString(),
                  .attempt = fields["attempt"].toInt(),
                  .disownedCount = fields["disowned"].toInt(),
                  .namesakes = fields["namesakes"].toVariant().toStringList(),
                  .started = timeIn(fields["started"]),
                  .time = timeIn(fields["time"])};
    for (const auto& value : recordsIn(fields, "marks")) {
        const std::optional<TaskMark> mark = taskMarkIn(value.toObject());
        if (!mark)
            return std::nullopt;
        handIn.marks << *mark;
    }
    const bool isWhole =
        !handIn.id.isNull() && !handIn.pupil.isNull() && handIn.attempt > 0 && !handIn.marks.isEmpty();
    return isWhole ? std::optional(handIn) : std::nullopt;
}

template <typename Value>
QJsonObject jsonById(const QMap<QUuid, Value>& map, const auto& encode) {
    QJsonObject object;
    for (const auto& [id, value] : map.asKeyValueRange())
        object.insert(toJson(id), encode(value));
    return object;
}

/// `decode` gives nothing for a damaged value, which is then among the losses under `name`.
template <typename Value>
QMap<QUuid, Value> mapByIdIn(const QJsonObject& object, const auto& decode, const QString& name,
                             Losses& losses) {
    QMap<QUuid, Value> map;
    for (const QString& key : object.keys()) {
        const std::optional<Value> value = decode(object[key]);
        if (value && !idIn(key).isNull())
            map.insert(idIn(key), *value);
        else
            losses << name;
    }
    return map;
}

QJsonObject lessonResultsJson(const LessonResults& results) {
    QJsonArray handIns;
    for (const HandIn& handIn : results.handIns)
        handIns << handInJson(handIn);
    return {{"count", handIns.size()},
            {"counted", jsonById(results.countedHandIns, std::identity())},
            {"handIns", handIns},
            {"merges", jsonById(results.merges, [](const QUuid& kept) { return toJson(kept); })},
            {"names", jsonById(results.names, std::identity())},
            {"separated", jsonById(results.separatedHandIns, std::identity())}};
}

LessonResults lessonResultsIn(const QJsonObject& object, Losses& losses) {
    LessonResults results;
    for (const auto& value : recordsIn(object, "handIns")) {
        const QJsonObject fields = value.toObject();
        if (const std::optional<HandIn> handIn = handInIn(fields))
            results.add(*handIn);
        else
            losses << joinFilled(
                {Text::tr("A pupil’s results (import their file again)"), fields["name"].toString()}, ": ");
    }
    const auto asName = [](const QJsonValue& json) {
        return json.isString() ? std::optional(json.toString()) : std::nullopt;
    };
    const auto asId = [](const QJsonValue& json) {
        return idIn(json).isNull() ? std::nullopt : std::optional(idIn(json));
    };
    const auto asFlag = [](const QJsonValue& json) {
        return json.isBool() ? std::optional(json.toBool()) : std::nullopt;
    };
    results.names =
        mapByIdIn<QString>(object["names"].toObject(), asName, Text::tr("The pupil’s name"), losses);
    results.merges = mapByIdIn<QUuid>(object["merges"].toObject(), asId,
                                      Text::tr("Whether two rows are one pupil"), losses);
    results.countedHandIns = mapByIdIn<bool>(object["counted"].toObject(), asFlag,
                                             Text::tr("Which attempt of a pupil counts"), losses);
    results.separatedHandIns = mapByIdIn<bool>(object["separated"].toObject(), asFlag,
                                               Text::tr("Whether two rows are one pupil"), losses);
    // Some files have the choice as the number of an attempt, by row.
    for (const HandIn& handIn : std::as_const(results.handIns)) {
        if (object["chosenAttempts"][toJson(results.rowOf(handIn))].toInt() == handIn.attempt)
            results.countedHandIns.insert(handIn.id, true);
    }
    return results;
}

} // namespace

/// Keys are written in alphabetical order, so "about" comes first.
QJsonObject toJson(const Lesson& lesson) {
    QJsonObject object = toJson(lesson.entries);
    object.insert(
        "about",
        QJsonObject{{"name", lesson.name},
                    {"level", levelNames[lesson.level]},
                    {"created", lesson.created},
                    {"labelled", lesson.labelled},
                    {"removed", lesson.isRemoved},
                    {"topics", toJson(QList<Candidate>(lesson.topics.begin(), lesson.topics.end()))}});
    object.insert("results", lessonResultsJson(lesson.results));
    return object;
}

Lesson lessonIn(const QJsonObject& object, const QUuid& id, Losses& losses) {
    const QJsonValue about = object["about"];
    const ListedLesson listed = listedLessonIn(object, id);
    const std::optional<Level> level = levelNames.keyOf(about["level"].toString());
    if (!level || !about["name"].isString())
        losses << Text::tr("The lesson’s name or level");
    const QList<Candidate> topics = candidatesIn(about["topics"]);
    return {.id = id,
            .name = listed.name,
            .level = level.value_or(Level::Medium),
            .topics = {topics.begin(), topics.end()},
            .entries = entriesIn(object, losses),
            .results = lessonResultsIn(object["results"].toObject(), losses),
            .created = listed.created,
            .labelled = about["labelled"].toInteger(),
            .isRemoved = listed.isRemoved};
}

ListedLesson listedLessonIn(const QJsonObject& object, const QUuid& id) {
    const QJsonValue about = object["about"];
    return {.id = id,
            .name = about["name"].toString(),
            .created = about["created"].toInteger(),
            .isRemoved = about["removed"].toBool() && id != Lesson::firstId};
}

} // namespace lineup::app
