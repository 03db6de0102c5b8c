#include "gui/model/local_results.h"

#include "gui/model/results_file.h"

namespace lineup::app {
namespace {

bool isAttemptAt(const Lesson& lesson, const Round& round) {
    if (round.purpose != Round::Purpose::Homework || round.doneCount() == 0)
        return false;
    if (!round.lesson.isNull())
        return round.lesson == lesson.id;
    const bool mayBeFromIt = lesson.id == Lesson::firstId || round.name == lesson.name;
    return mayBeFromIt && round.level == lesson.level && lesson.hasPuzzlesOf(round);
}

QDateTime timeOfLastAnswer(const QList<Round>& attempts) {
    Stamp last = 0;
    for (const Round& attempt : attempts)
        last = std::max(last, std::ranges::max(attempt.tasks, {}, &Task::stamp).stamp);
    return QDateTime::fromMSecsSinceEpoch(last);
}

} // namespace

QList<HandIn> localResultsOf(const Lesson& lesson, const Roster& roster) {
    LessonResults found;
    const QList<PupilRecord> records = roster.recordsOf(roster.pupils() + QList{Pupil()});
    for (const PupilRecord& record : records) {
        const Progress& progress = record.progress;
        // The list may have added a number to the name, which a handed-in file would not have.
        const Pupil& pupil = progress.identity.pupil;
        QList<Round> done;
        for (const Round& round : progress.training.rounds) {
            const auto isSame = std::bind_front(&Round::isSameHomeworkAs, &round);
            if (!isAttemptAt(lesson, round) || std::ranges::any_of(done, isSame))
                continue;
            done << round;
            const Round latest = progress.training.attemptAt(round).value_or(round);
            const QList<Round> attempts = roster.attemptsToHandIn(progress, latest, records);
            for (const HandIn& handIn : handInsOf(attempts, pupil, timeOfLastAnswer(attempts))) {
                if (handIn.doneCount() > 0)
                    found.add(handIn);
            }
        }
    }
    return found.handIns.values();
}

} // namespace lineup::app
