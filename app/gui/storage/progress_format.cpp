#include "gui/storage/formats.h"

#include "presentation/text.h"

#include <lineup/internal/candidates.h>

namespace lineup::app {
namespace {

constexpr std::array allStates{Task::State::Open, Task::State::Checked, Task::State::Skipped};
constexpr Table<allStates, const char*> stateNames{
    {{Task::State::Open, "open"}, {Task::State::Checked, "checked"}, {Task::State::Skipped, "skipped"}}};

QJsonArray namesJson(const Answer& answer) {
    QJsonArray names;
    for (const int candidate : answer)
        names << toQString(candidateNames(answer.kind())[candidate]);
    return names;
}

QJsonObject roundJson(const Round& round) {
    QJsonArray tasks;
    for (const Task& task : round.tasks)
        tasks << QJsonObject{{"title", task.entry->title},         {"puzzle", judgeText(task.entry->puzzle)},
                             {"ticks", namesJson(task.ticks)},     {"nobody", task.ticksNobody},
                             {"state", stateNames[task.state]},    {"hints", task.hints},
                             {"hinted", task.hinted.value_or(-1)}, {"givenAway", namesJson(task.givenAway)}};
    return {{"tasks", tasks},
            {"name", round.name},
            {"level", levelNames[round.level]},
            {"position", round.position},
            {"finished", round.finished.toString(Qt::ISODate)},
            {"retry", round.isRetry},
            {"putAside", round.isPutAside}};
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
    for (const Level level : allLevels) {
        if (ofKind.rounds[level])
            object.insert(levelNames[level], roundJson(*ofKind.rounds[level]));
    }
    if (ofKind.goal)
        object.insert("goal", namesJson(*ofKind.goal));
    if (ofKind.attempt)
        object.insert("attempt", judgeText(*ofKind.attempt));
    return object;
}

/// Reads what it can, and remembers whether anything was wrong.
class ProgressReader {
public:
    bool isDamaged() const { return m_damaged; }

    Progress progressIn(const QJsonObject& object) {
        Progress progress{.kind = kindNamed(object["kind"].toString().toStdString()).value_or(Kind::Path),
                          .making = object["making"].toBool(),
                          .sawExample = object["sawExample"].toBool(),
                          .name = object["name"].toString().simplified().left(Progress::maxNameLength)};
        for (const Kind kind : allKinds)
            progress.byKind[kind] = kindProgressIn(object[toQString(name(kind))].toObject(), kind);
        for (const auto& round : object["lists"].toArray())
            progress.homeworkAndRetries << roundIn(round.toObject(), std::nullopt);
        return progress;
    }

private:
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
        // Version 1 has no level here. It asked about everybody, as Medium does, and took no ticks for
        // nobody.
        Round round{.level = levelNames.keyOf(object["level"].toString()).value_or(Level::Medium),
                    .name = object["name"].toString(),
                    .position = std::max(0, object["position"].toInt()),
                    .finished = QDate::fromString(object["finished"].toString(), Qt::ISODate),
                    .isRetry = object["retry"].toBool(),
                    .isPutAside = object["putAside"].toBool()};
        for (const auto& value : object["tasks"].toArray()) {
            const QJsonObject fields = value.toObject();
            const Puzzle puzzle = puzzleIn(fields["puzzle"], kind);
            Task task{makeEntry(fields["title"].toString(), puzzle), askedAbout(puzzle, round.level)};
            task.ticks = answerIn(fields["ticks"].toArray(), task.answer.kind());
            task.givenAway = answerIn(fields["givenAway"].toArray(), task.answer.kind());
            task.state = stateNames.keyOf(fields["state"].toString()).value_or(Task::State::Open);
            task.ticksNobody =
                fields["nobody"].toBool(task.state == Task::State::Checked && task.ticks.empty());
            task.hints = fields["hints"].toInt();
            if (const int hinted = fields["hinted"].toInt(-1); task.asked.contains(hinted))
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
        for (const auto& count : object["weaknesses"].toArray())
            ofKind.weaknesses.push_back(std::clamp(count.toInt(), 0, maxWeakness));
        for (const auto& text : object["made"].toArray()) {
            const Puzzle puzzle = puzzleIn(text, kind);
            ofKind.made.emplace(solve(puzzle), puzzle);
        }
        for (const Level level : allLevels) {
            // Version 1 had one round, at the current level.
            const char* key = level == ofKind.level && object.contains("round") ? "round" : levelNames[level];
            if (object.contains(key))
                ofKind.rounds[level] = roundIn(object[key].toObject(), kind);
        }
        if (object.contains("goal"))
            ofKind.goal = answerIn(object["goal"].toArray(), kind);
        if (object.contains("attempt"))
            ofKind.attempt = puzzleIn(object["attempt"], kind);
        return ofKind;
    }

    bool m_damaged = false;
};

} // namespace

QJsonArray toJson(const Pupils& pupils) {
    QJsonArray array;
    for (const Progress& progress : pupils) {
        QJsonArray lists;
        std::ranges::transform(progress.homeworkAndRetries, std::back_inserter(lists), roundJson);
        QJsonObject object{{"kind", toQString(name(progress.kind))},
                           {"making", progress.making},
                           {"sawExample", progress.sawExample},
                           {"name", progress.name},
                           {"lists", lists}};
        for (const Kind kind : allKinds)
            object.insert(toQString(name(kind)), kindProgressJson(progress.byKind[kind]));
        array << object;
    }
    return array;
}

std::optional<Pupils> pupilsIn(const QJsonArray& array) {
    ProgressReader reader;
    Pupils pupils;
    for (const auto& pupil : array)
        pupils << reader.progressIn(pupil.toObject());
    return reader.isDamaged() || pupils.isEmpty() ? std::nullopt : std::optional(pupils);
}

} // namespace lineup::app
