#include "gui/model/round_words.h"

#include "presentation/text.h"
#include "presentation/verdicts.h"

namespace lineup::app {

QString shownName(const Pupil& pupil) {
    return pupil.isGuest() ? Text::tr("Guest") : pupil.name;
}

QString titleOf(const Round& homework) {
    return homework.name.isEmpty() ? Text::tr("Homework")
                                   : Text::tr("Homework %1").arg(inQuotes(homework.name.toStdString()));
}

QString nobodyIn(const Task& task) {
    return task.asked == Answer::everyone(task.kind()) ? Text::tr("Nobody") : Text::tr("None of these");
}

QString outcomeOf(const Task& task) {
    if (task.state != Task::State::Checked)
        return task.isOpen() ? Text::tr("not answered") : Text::tr("skipped");
    QStringList parts{task.isRight() ? Text::tr("right") : Text::tr("wrong")};
    if (const Answer missed = task.missed(); !missed.empty())
        parts << Text::tr("missed: %1").arg(titlesIn(missed).join(", "));
    if (const Answer extra = task.extra(); !extra.empty())
        parts << Text::tr("extra: %1").arg(titlesIn(extra).join(", "));
    if (task.hints > 0)
        parts << Text::tr("%n hint(s)", nullptr, task.hints);
    return parts.join("; ");
}

QString scoreOf(const Round& round) {
    const QString score = Text::tr("Right: %1 of %2").arg(round.rightCount()).arg(round.tasks.size());
    const int aided = round.rightCount() - round.unaidedCount();
    return aided > 0 ? Text::tr("%1 (%2 with hints)").arg(score).arg(aided) : score;
}

QString clueTo(const Task& task, Level level) {
    // A queen among blockers is easy to overlook, unless the pupil knows that there is one more to find.
    if (task.kind() != Kind::Highlights || level != Level::Medium || task.answer.empty())
        return {};
    return Text::tr("%n of them fit(s).", nullptr, task.answer.size());
}

} // namespace lineup::app
