#include "random_use/saved_work.h"

namespace lineup::test {
namespace {

QString describePuzzle(const std::optional<Puzzle>& puzzle) {
    return puzzle ? textOf(*puzzle).simplified() : "no puzzle";
}

QString describe(const app::Task& task) {
    const QStringList parts{task.entry->title + ": " + describePuzzle(task.entry->puzzle),
                            "asked about " + namesIn(task.asked),
                            "ticked " + namesIn(task.ticks) + (task.ticksNobody ? " nobody" : ""),
                            "given away " + namesIn(task.givenAway),
                            QString("state %1").arg(qToUnderlying(task.state)),
                            QString("%1 hints").arg(task.hints)};
    return parts.join(", ");
}

QString describe(const app::Round& round) {
    QString text = QString("a round at %1, purpose %2, erased %3, finished %4, called ")
                       .arg(round.position)
                       .arg(qToUnderlying(round.purpose))
                       .arg(round.isErased)
                       .arg(round.finished.toString()) +
                   round.name;
    for (const app::Task& task : round.tasks)
        text += "; " + describe(task);
    return text;
}

QStringList describe(const app::KindTraining& ofKind) {
    QStringList lines{QString("Level %1, %2 right of %3")
                          .arg(qToUnderlying(ofKind.level.value))
                          .arg(ofKind.total().right)
                          .arg(ofKind.total().played)};
    for (const int mistakes : ofKind.weaknesses.value)
        lines << QString("A weakness of %1").arg(mistakes);
    return lines;
}

QStringList describe(const app::Making& making) {
    QStringList lines{"The goal: " + (making.goal ? namesIn(*making.goal) : "none"),
                      "The attempt: " + describePuzzle(making.attempt)};
    for (const auto& [goal, puzzle] : making.made)
        lines << "Made for " + namesIn(goal) + ": " + describePuzzle(puzzle);
    return lines;
}

/// This has the stored names, since the guest's row is named, and so sorted, in the language in use.
QStringList describeResults(const app::Lesson& lesson) {
    QStringList lines;
    for (const app::HandIn& handIn : lesson.results.handIns)
        lines << "Handed in by " + handIn.pupilName;
    for (const app::ResultsRow& row : app::ResultsSheet::of(lesson).rows)
        lines << QString("A row with %1 right, renamed to ").arg(row.rightCount()) +
                     lesson.results.names.value(row.pupil.id);
    lines.sort();
    return lines;
}

} // namespace

QString describe(const app::Draft& draft) {
    return describePuzzle(draft.puzzle) + ", as the text " + draft.text();
}

QString describe(const app::Entries& entries) {
    QStringList lines;
    for (const auto& entry : entries)
        lines << entry->title + ": " + describePuzzle(entry->puzzle);
    return lines.join('\n');
}

QString describe(app::Lessons& lessons) {
    QStringList lines;
    for (const app::Lesson& lesson : lessons.all()) {
        lines << QString("The lesson “%1” at level %2").arg(lesson.name).arg(qToUnderlying(lesson.level))
              << describe(lesson.entries) << describeResults(lesson);
    }
    return lines.join('\n');
}

QStringList savedWorkOf(const User& user) {
    app::Workspace& workspace = user.workspace();
    const app::Settings& settings = workspace.settings();
    QStringList lines{describe(workspace.lessons()),
                      QString("Tab %1, theme %2, language %3, flipped %4")
                          .arg(qToUnderlying(workspace.tab()))
                          .arg(qToUnderlying(settings.theme.get()))
                          .arg(qToUnderlying(settings.language.get()))
                          .arg(settings.flipped.get()),
                      "The open lesson: " + workspace.lessons().current().id.toString()};
    for (const Kind kind : allKinds) {
        const app::TestSetup& setup = settings.testSetups[kind].get();
        const app::Limits limits = setup.limits.value_or(app::Limits::of(kind));
        lines << describe(workspace.document(kind).draft())
              << QString("%1 ms and %2 MB for ").arg(limits.time.count()).arg(limits.megabytes) +
                     setup.program;
    }
    app::Classes& classes = workspace.classes();
    classes.openLast();
    const app::Decisions& decisions = classes.book().decisions;
    lines << QString("The class has %1 marks by hand and %2 names")
                 .arg(decisions.corrections.scores.size())
                 .arg(decisions.corrections.names.size());
    for (const app::Comments& comments : decisions.corrections.comments)
        lines << comments.front().text;
    const app::Roster& roster = workspace.roster();
    lines << "At the computer: " + roster.current().name;
    for (const app::Pupil& pupil : roster.pupils() + QList{app::Pupil()}) {
        const app::Progress progress = roster.latestProgressOf(pupil.id).value();
        lines << "The pupil: " + pupil.name;
        for (const Kind kind : allKinds)
            lines << describe(progress.training.byKind[kind]) << describe(progress.making[kind]);
        for (const app::Round& round : progress.training.rounds)
            lines << describe(round);
    }
    return lines;
}

} // namespace lineup::test
