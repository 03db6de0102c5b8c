#include "gui/storage/round_format.h"

#include "gui/model/hand_in.h"
#include "gui/model/round_words.h"
#include "presentation/text.h"

#include <lineup/internal/candidates.h>
#include <lineup/text/read.h>

namespace lineup::app {
namespace {

/// The task with what the pupil has done. Nothing if any of that is damaged.
std::optional<Task> withSavedAnswer(Task task, const QJsonObject& fields) {
    const std::optional<Answer> ticks = answerIn(fields["ticks"], task.kind());
    const std::optional<Answer> givenAway =
        fields.contains("givenAway") ? answerIn(fields["givenAway"], task.kind()) : Answer(task.kind());
    const std::optional<Task::State> state = stateNames.keyOf(fields["state"].toString());
    std::optional<Answer> asked =
        fields.contains("asked") ? answerIn(fields["asked"], task.kind()) : task.asked;
    if (fields["asked"] == "all")
        asked = Answer::everyone(task.kind());
    if (!ticks || !givenAway || !state || !asked || asked->empty() || isDamaged(fields))
        return std::nullopt;
    task = Task::of(task.entry, {*asked, fields["anyIsEnough"].toBool(task.isAnyEnough)});
    task.isPutOff = fields["putOff"].toBool();
    task.ticks = *ticks;
    task.givenAway = *givenAway;
    task.state = *state;
    // Version 1 of work.json took no ticks for nobody.
    task.ticksNobody = fields["nobody"].toBool(task.isChecked() && task.ticks.empty());
    task.hints = fields["hints"].toInt();
    if (const int hinted = fields["hinted"].toInt(-1); task.asked.contains(hinted))
        task.hinted = hinted;
    task.stamp = fields["stamp"].toInteger();
    return task;
}

/// Release 1.0 did not save whom it asked about. A puzzle that the pupil has touched keeps that release's
/// question.
Question unsavedQuestionOn(const Puzzle& puzzle, Level level, const QJsonObject& fields) {
    const bool isUntouched = fields["state"] == stateNames[Task::State::Open] &&
                             fields["ticks"].toArray().isEmpty() && !fields.contains("hints");
    return isUntouched ? questionOn(puzzle, level) : Question{.asked = askedByFirstRelease(puzzle, level)};
}

QString nameInLosses(const Round& round) {
    return round.purpose == Round::Purpose::Homework ? titleOf(round) : Text::tr("A round of Practice");
}

} // namespace

QString keyOf(Kind kind) {
    return toQString(name(kind));
}

Kind kindIn(const QJsonValue& name) {
    return optionalKindIn(name).value_or(Kind::Path);
}

std::optional<Kind> optionalKindIn(const QJsonValue& name) {
    return kindNamed(name.toString().toStdString());
}

QString toJson(const QUuid& id) {
    return id.isNull() ? QString() : id.toString(QUuid::WithoutBraces);
}

QUuid idIn(const QJsonValue& text) {
    return QUuid::fromString(text.toString());
}

QJsonArray toJson(const Answer& answer) {
    QJsonArray names;
    for (const int candidate : answer)
        names << toQString(candidateNames(answer.kind())[candidate]);
    return names;
}

std::optional<Answer> answerIn(const QJsonValue& names, Kind kind) {
    if (!names.isArray())
        return std::nullopt;
    Answer answer(kind);
    for (const auto& name : names.toArray()) {
        const std::optional<int> candidate = candidateNamed(kind, name.toString().toStdString());
        if (!candidate)
            return std::nullopt;
        answer.insert(*candidate);
    }
    return answer;
}

std::optional<Puzzle> puzzleIn(const QJsonValue& text, std::optional<Kind> kind) {
    return read(text.toString().toStdString(), {.required = kind}).puzzle;
}

QJsonArray toJson(const QList<Candidate>& candidates) {
    return QJsonArray::fromStringList(judgeNamesOf(candidates));
}

QList<Candidate> candidatesIn(const QJsonValue& names) {
    QList<Candidate> candidates;
    for (const auto& name : names.toArray()) {
        if (const std::optional<Candidate> candidate = candidateCalled(name.toString()))
            candidates << *candidate;
    }
    return candidates;
}

QJsonObject toJson(const Task& task) {
    QJsonObject object{{"title", task.entry->title},      {"puzzle", judgeText(task.entry->puzzle)},
                       {"ticks", toJson(task.ticks)},     {"nobody", task.ticksNobody},
                       {"state", stateNames[task.state]}, {"stamp", task.stamp}};
    const bool asksAboutAll = task.asked == Answer::everyone(task.kind());
    object.insert("asked", asksAboutAll ? QJsonValue("all") : toJson(task.asked));
    object.insert("anyIsEnough", task.isAnyEnough);
    if (task.isPutOff)
        object.insert("putOff", true);
    if (task.hints > 0) {
        object.insert("hints", task.hints);
        object.insert("hinted", task.hinted.value_or(-1));
        object.insert("givenAway", toJson(task.givenAway));
    }
    return object;
}

std::optional<Task> taskIn(const QJsonObject& fields) {
    const std::optional<Puzzle> puzzle = puzzleIn(fields["puzzle"]);
    if (!puzzle || !fields.contains("asked"))
        return std::nullopt;
    return withSavedAnswer({.entry = makeEntry(fields["title"].toString(), *puzzle)}, fields);
}

QJsonObject toJson(const Round& round) {
    QJsonArray tasks;
    for (const Task& task : round.tasks)
        tasks << toJson(task);
    QJsonObject object{{"id", toJson(round.id)},
                       {"name", round.name},
                       {"level", levelNames[round.level]},
                       {"position", round.position},
                       {"finished", round.finished.toString(Qt::ISODate)},
                       {"retryOf", toJson(round.retryOf)},
                       {"erased", round.isErased},
                       {"stamp", round.stamp},
                       {"count", tasks.size()},
                       {"tasks", tasks}};
    if (round.purpose == Round::Purpose::Homework) {
        object.insert("lesson", toJson(round.lesson));
        object.insert("about", toJson(QList<Candidate>(round.topics.begin(), round.topics.end())));
        object.insert("attempt", round.attempt);
    }
    if (round.disownedCount > 0)
        object.insert("disowned", round.disownedCount);
    if (round.doneAtHandIn)
        object.insert("doneAtHandIn", *round.doneAtHandIn);
    if (round.dealtFor)
        object.insert("dealtFor", levelNames[*round.dealtFor]);
    return object;
}

std::optional<Round> roundIn(const QJsonObject& object, Round::Purpose purpose, Losses& losses) {
    Round round{.name = object["name"].toString(),
                .position = std::max(0, object["position"].toInt()),
                .finished = QDate::fromString(object["finished"].toString(), Qt::ISODate),
                .id = idIn(object["id"]),
                .purpose = purpose,
                .retryOf = idIn(object["retryOf"]),
                .dealtFor = levelNames.keyOf(object["dealtFor"].toString()),
                .isErased = object["erased"].toBool(),
                .stamp = object["stamp"].toInteger(),
                .lesson = idIn(object["lesson"]),
                .attempt = object["attempt"].toInt(1),
                .disownedCount = object["disowned"].toInt()};
    const QList<Candidate> topics = candidatesIn(object["about"]);
    round.topics.assign(topics.begin(), topics.end());
    if (object.contains("doneAtHandIn"))
        round.doneAtHandIn = object["doneAtHandIn"].toInt();
    // The level decides who is asked about, so no answer can be marked without it.
    const std::optional<Level> level = levelNames.keyOf(object["level"].toString());
    const QJsonArray tasks = recordsIn(object, "tasks");
    if (!level || tasks.isEmpty()) {
        losses << nameInLosses(round);
        return std::nullopt;
    }
    round.level = *level;
    if (isDamaged(object))
        losses << Text::tr("%1: a part of it, or of the record next to it").arg(nameInLosses(round));
    for (qsizetype index = 0; index < tasks.size(); ++index) {
        const QJsonObject fields = tasks.at(index).toObject();
        const QString number = QString::number(index + 1);
        const std::optional<Puzzle> puzzle = puzzleIn(fields["puzzle"]);
        if (!puzzle) {
            losses << Text::tr("%1, puzzle %2").arg(nameInLosses(round), number);
            continue;
        }
        const auto entry = makeEntry(fields["title"].toString(), *puzzle);
        const std::optional<Task> task =
            fields.contains("asked")
                ? withSavedAnswer({.entry = entry}, fields)
                : withSavedAnswer(Task::of(entry, unsavedQuestionOn(*puzzle, round.level, fields)), fields);
        if (!task)
            losses << Text::tr("%1, the answer to puzzle %2").arg(nameInLosses(round), number);
        round.tasks << (task ? *task : Task::of(entry, questionOn(*puzzle, round.level, round.topics)));
    }
    if (round.tasks.isEmpty())
        return std::nullopt;
    // The position counted the puzzles that are lost.
    if (round.tasks.size() < tasks.size() || (round.isAtSummary() && !round.isFinished()))
        round.next();
    return round;
}

} // namespace lineup::app
