#include "gui/storage/formats.h"

#include "presentation/text.h"

#include <lineup/internal/candidates.h>
#include <lineup/text/read.h>

#include <QJsonArray>

namespace lineup::app {
namespace {

constexpr std::array allStates{Task::State::Open, Task::State::Checked, Task::State::Skipped};
constexpr Table<allStates, const char*> stateNames{
    {{Task::State::Open, "open"}, {Task::State::Checked, "checked"}, {Task::State::Skipped, "skipped"}}};
constexpr Table<allLevels, const char*> levelNames{
    {{Level::Easy, "easy"}, {Level::Medium, "medium"}, {Level::Hard, "hard"}}};

QJsonArray namesJson(const Answer& answer) {
    QJsonArray names;
    for (const int candidate : answer)
        names << toQString(candidateNames(answer.kind())[candidate]);
    return names;
}

QJsonObject roundJson(const Round& round) {
    QJsonArray tasks;
    for (const Task& task : round.tasks)
        tasks << QJsonObject{{"title", task.entry->title},
                             {"puzzle", judgeText(task.entry->puzzle)},
                             {"ticks", namesJson(task.ticks)},
                             {"state", stateNames[task.state]},
                             {"hints", task.hints},
                             {"hinted", task.hinted.value_or(-1)},
                             {"givenAway", namesJson(task.givenAway)}};
    return {{"tasks", tasks},
            {"position", round.position},
            {"finished", round.finished.toString(Qt::ISODate)},
            {"retry", round.isRetry}};
}

QJsonObject kindProgressJson(const KindProgress& ofKind) {
    QJsonArray weaknesses;
    std::ranges::for_each(ofKind.weaknesses, [&](int count) { weaknesses << count; });
    QJsonArray made;
    for (const auto& found : ofKind.made)
        made << judgeText(found.second);
    QJsonObject object{{"level", levelNames[ofKind.level]},
                       {"played", ofKind.played},
                       {"right", ofKind.right},
                       {"weaknesses", weaknesses},
                       {"made", made}};
    if (ofKind.round)
        object.insert("round", roundJson(*ofKind.round));
    if (ofKind.goal)
        object.insert("goal", namesJson(*ofKind.goal));
    if (ofKind.attempt)
        object.insert("attempt", judgeText(*ofKind.attempt));
    return object;
}

/// Reads what it can, and remembers whether anything was wrong.
class ProgressReader {
public:
    std::optional<Progress> progressIn(const QJsonObject& object) {
        Progress progress{.kind = kindNamed(object["kind"].toString().toStdString()).value_or(Kind::Path),
                          .making = object["making"].toBool(),
                          .name = object["name"].toString()};
        for (const Kind kind : allKinds)
            progress.byKind[kind] = kindProgressIn(object[toQString(name(kind))].toObject(), kind);
        for (const auto& round : arrayAt(object, "lists"))
            progress.lists << roundIn(round.toObject(), std::nullopt);
        return m_damaged ? std::nullopt : std::optional(progress);
    }

private:
    static QJsonArray arrayAt(const QJsonObject& object, const char* key) { return object[key].toArray(); }

    Puzzle puzzleIn(const QJsonValue& text, std::optional<Kind> kind) {
        const auto puzzle = read(text.toString().toStdString(), {.required = kind}).puzzle;
        m_damaged = m_damaged || !puzzle;
        return puzzle.value_or(Dice());
    }

    Answer answerIn(const QJsonArray& names, Kind kind) {
        Answer answer(kind);
        for (const auto& name : names)
            answer.insert(candidateNamed(kind, name.toString().toStdString()).value_or(-1));
        m_damaged = m_damaged || answer.size() != names.size();
        return answer;
    }

    Round roundIn(const QJsonObject& object, std::optional<Kind> kind) {
        Round round{.position = std::max(0, object["position"].toInt()),
                    .finished = QDate::fromString(object["finished"].toString(), Qt::ISODate),
                    .isRetry = object["retry"].toBool()};
        for (const auto& value : arrayAt(object, "tasks")) {
            const QJsonObject fields = value.toObject();
            Task task{makeEntry(fields["title"].toString(), puzzleIn(fields["puzzle"], kind))};
            task.ticks = answerIn(arrayAt(fields, "ticks"), task.answer.kind());
            task.givenAway = answerIn(arrayAt(fields, "givenAway"), task.answer.kind());
            task.state = stateNames.keyOf(fields["state"].toString()).value_or(Task::State::Open);
            task.hints = fields["hints"].toInt();
            if (const int hinted = fields["hinted"].toInt(-1);
                Answer::everyone(task.answer.kind()).contains(hinted))
                task.hinted = hinted;
            round.tasks << task;
        }
        m_damaged = m_damaged || round.tasks.isEmpty();
        return round;
    }

    KindProgress kindProgressIn(const QJsonObject& object, Kind kind) {
        constexpr int maxWeakness = 100;
        KindProgress ofKind{.level = levelNames.keyOf(object["level"].toString()).value_or(Level::Easy),
                            .played = object["played"].toInt(),
                            .right = object["right"].toInt()};
        for (const auto& count : arrayAt(object, "weaknesses"))
            ofKind.weaknesses.push_back(std::clamp(count.toInt(), 0, maxWeakness));
        for (const auto& text : arrayAt(object, "made")) {
            const Puzzle puzzle = puzzleIn(text, kind);
            ofKind.made.emplace(solve(puzzle), puzzle);
        }
        if (object.contains("round"))
            ofKind.round = roundIn(object["round"].toObject(), kind);
        if (object.contains("goal"))
            ofKind.goal = answerIn(arrayAt(object, "goal"), kind);
        if (object.contains("attempt"))
            ofKind.attempt = puzzleIn(object["attempt"], kind);
        return ofKind;
    }

    bool m_damaged = false;
};

} // namespace

QJsonObject toJson(const Progress& progress) {
    QJsonArray lists;
    for (const Round& round : progress.lists)
        lists << roundJson(round);
    QJsonObject object{{"kind", toQString(name(progress.kind))},
                       {"making", progress.making},
                       {"name", progress.name},
                       {"lists", lists}};
    for (const Kind kind : allKinds)
        object.insert(toQString(name(kind)), kindProgressJson(progress.byKind[kind]));
    return object;
}

std::optional<Progress> progressIn(const QJsonObject& object) {
    return ProgressReader().progressIn(object);
}

} // namespace lineup::app
