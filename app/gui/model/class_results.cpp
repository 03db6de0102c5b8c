#include "gui/model/class_results.h"

#include "io/reading.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

/// A file with no puzzles can only be matched by their titles.
bool areOfOneHomework(const Results& a, const Results& b) {
    return a.homework.tasks.isEmpty() || b.homework.tasks.isEmpty()
               ? std::ranges::equal(a.marks, b.marks, {}, &Mark::title, &Mark::title)
               : a.homework.asksTheSameAs(b.homework);
}

} // namespace

QStringList ClassResults::add(const QList<Results>& files) {
    const QList<Results> all = pupils + files;
    // Each file votes for those like it, but never for an older one, which has no puzzles to show.
    const Results usual = std::ranges::max(all, {}, [&](const Results& one) {
        const auto isAlike = [&](const Results& other) {
            return areOfOneHomework(one, other) && one.homework.tasks.size() >= other.homework.tasks.size();
        };
        return std::ranges::count_if(all, isAlike);
    });
    const auto worth = [](const Results& one) {
        return std::pair(-std::ranges::count(one.marks, Task::State::Open, &Mark::state),
                         one.homework.finished);
    };
    QMap<QString, Results> byName;
    QStringList leftOut;
    for (Results one : all) {
        const QString key = naturalKey(one.pupil.toLower());
        if (!areOfOneHomework(one, usual)) {
            leftOut << Text::tr("%1: it is for other homework.").arg(one.file);
        } else if (!byName.contains(key)) {
            byName.insert(key, one);
        } else {
            if (worth(one) > worth(byName[key]))
                std::swap(one, byName[key]);
            leftOut
                << Text::tr("%1: a repeat. The table has %2 for this pupil.").arg(one.file, byName[key].file);
        }
    }
    *this = {byName.values(), usual.homework};
    return leftOut;
}

void ClassResults::open(int pupil, int puzzle) {
    opened.reset();
    if (pupil < 0 || pupil >= pupils.size() || puzzle < 0 || puzzle >= homework.tasks.size())
        return;
    const Mark mark = pupils.at(pupil).marks.at(puzzle);
    const bool isChecked = mark.state == Task::State::Checked;
    Task& task = opened.emplace(homework.tasks.at(puzzle));
    task.state = isChecked ? Task::State::Checked : Task::State::Skipped;
    for (const int number : task.asked) {
        const bool isMistake = (mark.missed + mark.extra).contains(candidateAt(task.asked.kind(), number));
        if (isChecked && task.answer.contains(number) != isMistake)
            task.ticks.insert(number);
    }
    task.ticksNobody = isChecked && task.ticks.empty();
    openedTitle = Text::tr("%1, puzzle %2").arg(pupils.at(pupil).pupil, QString::number(puzzle + 1));
}

} // namespace lineup::app
