#include "gui/model/results_file.h"

#include "gui/model/homework.h"
#include "gui/model/old_results.h"
#include "gui/model/round_words.h"
#include "io/digest.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

constexpr int resultsVersion = 1;

/// "white-pawn+rook", or "all".
QString namesTextOf(const Answer& answer) {
    QStringList names;
    for (const int number : answer)
        names << toQString(candidateNames(answer.kind())[number]).replace(' ', '-');
    return answer == Answer::everyone(answer.kind()) ? "all" : names.join('+');
}

Answer answerNamed(const QString& names, Kind kind) {
    Answer answer(kind);
    for (QString name : names.split('+')) {
        if (const std::optional<int> number = candidateNamed(kind, name.replace('-', ' ').toStdString()))
            answer.insert(*number);
    }
    return names == "all" ? Answer::everyone(kind) : answer;
}

/// "checked,asked:all,ticks:knight,hints:1".
QString answerFactOf(const Task& task) {
    QStringList parts{stateNames[task.state], "asked:" + namesTextOf(task.asked)};
    if (task.isAnyEnough)
        parts << "any";
    if (task.isChecked())
        parts << "ticks:" + namesTextOf(task.ticks);
    if (task.hints > 0)
        parts << "hints:" + QString::number(task.hints);
    return parts.join(',');
}

Task taskWithAnswer(const std::shared_ptr<const Entry>& entry, const QString& fact) {
    QHash<QString, QString> parts;
    for (const QString& part : fact.split(','))
        parts.insert(part.section(':', 0, 0), part.section(':', 1));
    const Kind kind = kindOf(entry->puzzle);
    Task task = Task::of(entry, {answerNamed(parts.value("asked"), kind), parts.contains("any")});
    task.state = stateNames.keyOf(fact.section(',', 0, 0)).value_or(Task::State::Open);
    task.ticks = answerNamed(parts.value("ticks"), kind);
    task.ticksNobody = task.isChecked() && task.ticks.empty();
    task.hints = parts.value("hints").toInt();
    return task;
}

QString textOfTime(const QDateTime& time) {
    return time.toUTC().toString(Qt::ISODateWithMs);
}

QDateTime timeOfFirstAnswer(const Round& round, const QDateTime& otherwise) {
    Stamp first = otherwise.toMSecsSinceEpoch();
    for (const Task& task : round.tasks) {
        if (!task.isOpen())
            first = std::min(first, task.stamp);
    }
    return QDateTime::fromMSecsSinceEpoch(first);
}

/// Shows whether the facts or the puzzles have changed on the way. It is no protection from a forger.
QString checksumOf(const FileFacts& facts, const Entries& entries) {
    QString text;
    for (const FileFacts::Field& field : facts.fields) {
        if (field.key != "check")
            text += field.key + '=' + field.value + ';';
    }
    for (const auto& entry : entries)
        text += judgeText(entry->puzzle);
    return digestOf(text.toUtf8());
}

FileFacts factsOfResults(const QList<Round>& attempts, const Pupil& pupil, const QDateTime& time) {
    FileFacts facts{.type = "results", .version = resultsVersion};
    addFactsOf(attempts.back(), facts);
    // Any guest has the same id, so each of their rounds stands for a person.
    facts.add("pupil", (pupil.isGuest() ? attempts.front().id : pupil.id).toString(QUuid::WithoutBraces));
    facts.add("pupilName", pupil.name);
    facts.add("time", textOfTime(time));
    for (const Round& round : attempts) {
        facts.add("attempt", QString::number(round.attempt));
        facts.add("id", round.id.toString(QUuid::WithoutBraces));
        if (round.disownedCount > 0)
            facts.add("disowned", QString::number(round.disownedCount));
        for (const QString& namesake : round.namesakes)
            facts.add("namesake", namesake);
        facts.add("started", textOfTime(timeOfFirstAnswer(round, time)));
        for (const Task& task : round.tasks)
            facts.add("answer", answerFactOf(task));
    }
    facts.add("check", checksumOf(facts, attempts.front().entries()));
    return facts;
}

QString sentencesOn(const QList<Round>& attempts, const Pupil& pupil, const QDateTime& time) {
    const Round& first = attempts.front();
    const bool isHomework = first.purpose == Round::Purpose::Homework;
    QStringList lines{Text::tr("Name:") + ' ' + pupil.name,
                      isHomework ? headerLinesOf(first) : Text::tr("Level: %1").arg(nameOf(first.level)),
                      Text::tr("Date: %1").arg(time.date().toString(Qt::ISODate)), scoreOf(first)};
    for (int number = 1; const Task& task : first.tasks) {
        lines << QString::number(number) + ". " + task.entry->title + " — " + outcomeOf(task);
        ++number;
    }
    for (const Round& later : attempts.mid(1)) {
        const QString title = later.disownedCount > 0 ? Text::tr("Without somebody else’s answers")
                                                      : Text::tr("Attempt %1").arg(later.attempt);
        lines << title + " — " + scoreOf(later);
    }
    return asComments(lines.join('\n'));
}

/// Each field "attempt" starts one, and the fields after it belong to it.
QList<HandIn> attemptsIn(const FileFacts& facts, const Entries& entries) {
    const auto underName = [&](const QString& id) {
        return idDerivedFrom(id + comparableName(facts.value("pupilName")));
    };
    QList<HandIn> attempts;
    for (const auto& [key, value] : facts.fields) {
        if (key == "attempt")
            attempts << HandIn{.pupil = underName(facts.value("pupil")),
                               .profile = QUuid::fromString(facts.value("pupil")),
                               .pupilName = facts.value("pupilName").simplified(),
                               .attempt = value.toInt(),
                               .time = QDateTime::fromString(facts.value("time"), Qt::ISODateWithMs)};
        if (attempts.isEmpty())
            continue;
        HandIn& last = attempts.back();
        if (key == "id")
            last.id = underName(value);
        else if (key == "disowned")
            last.disownedCount = value.toInt();
        else if (key == "namesake")
            last.namesakes << value.simplified();
        else if (key == "started")
            last.started = QDateTime::fromString(value, Qt::ISODateWithMs);
        else if (key == "answer" && last.marks.size() < entries.size())
            last.marks << TaskMark::of(taskWithAnswer(entries.at(last.marks.size()), value));
    }
    return attempts;
}

} // namespace

QString resultsText(const QList<Round>& attempts, const Pupil& pupil, const QDateTime& time) {
    return sentencesOn(attempts, pupil, time) + factsOfResults(attempts, pupil, time).toText() +
           puzzlesTextOf(attempts.front(), /*withTitles=*/false);
}

QList<HandIn> handInsOf(const QList<Round>& attempts, const Pupil& pupil, const QDateTime& time) {
    return attemptsIn(factsOfResults(attempts, pupil, time), attempts.front().entries());
}

bool isResults(const QString& header) {
    const std::optional<FileFacts> facts = FileFacts::in(header);
    return facts ? facts->type == "results" : isOldResults(header);
}

std::variant<ResultsFile, ResultsError> readResults(const QString& header, const Entries& entries,
                                                    const QString& fileName, const QString& origin) {
    const std::optional<FileFacts> facts = FileFacts::in(header);
    if (!facts)
        return readOldResults(header, entries, fileName, origin);
    if (facts->version > resultsVersion)
        return ResultsError::NewerRelease;
    // A mail's signature may follow the puzzles.
    const Entries puzzles = entries.mid(0, facts->value("puzzles").toInt());
    if (!facts->isWhole || puzzles.isEmpty() || facts->value("check") != checksumOf(*facts, puzzles))
        return ResultsError::Damaged;
    const QList<HandIn> attempts = attemptsIn(*facts, puzzles);
    if (attempts.isEmpty())
        return ResultsError::Damaged;
    return ResultsFile{
        .fileName = fileName, .homework = readHomework(facts->toText(), puzzles), .attempts = attempts};
}

} // namespace lineup::app
