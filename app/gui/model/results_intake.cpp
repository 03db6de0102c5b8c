#include "gui/model/results_intake.h"

#include "presentation/text.h"

namespace lineup::app {
namespace {

/// Titles such as "Path 1" come again every week, so files with no puzzles must be close in time too.
bool hasResultsWithSameTitles(const Lesson& lesson, const HandIn& handIn) {
    constexpr qint64 maxDaysApart = 6;
    if (lesson.results.handIns.isEmpty())
        return false;
    const HandIn& other = lesson.results.handIns.first();
    const auto hasTitle = [](const TaskMark& a, const TaskMark& b) { return !a.task && a.title == b.title; };
    return std::abs(other.time.daysTo(handIn.time)) <= maxDaysApart &&
           std::ranges::equal(other.marks, handIn.marks, hasTitle);
}

class ResultsIntake {
public:
    explicit ResultsIntake(Lessons& lessons) : m_lessons(lessons), m_known(lessons.all()) {}

    void add(const ResultsFile& file) {
        Lesson& lesson = m_known[indexOfLessonFor(file)];
        for (const HandIn& attempt : file.attempts)
            lesson.results.add(attempt);
        m_fileNames[lesson.id] << file.fileName;
    }

    QList<FiledResults> finish() {
        m_known.removeIf([this](const Lesson& lesson) { return !m_fileNames.contains(lesson.id); });
        std::ranges::sort(m_known, std::greater(), [this](const Lesson& lesson) {
            const bool isOpen = lesson.id == m_lessons.current().id;
            return std::tuple(isOpen, m_fileNames.value(lesson.id).size(), lesson.created);
        });
        if (m_known.isEmpty() || !m_lessons.change(m_known, Text::tr("adding results")))
            return {};
        QList<FiledResults> filed;
        for (const Lesson& lesson : std::as_const(m_known))
            filed << FiledResults{.lessonName = lesson.shownName(),
                                  .fileNames = m_fileNames.value(lesson.id)};
        return filed;
    }

private:
    /// The open lesson if that is true of it, or else the latest of which it is.
    std::optional<qsizetype> findLesson(const auto& isWanted) const {
        const auto open = std::ranges::find(m_known, m_lessons.current().id, &Lesson::id);
        if (open != m_known.end() && isWanted(*open))
            return open - m_known.begin();
        for (qsizetype index = m_known.size() - 1; index >= 0; --index) {
            if (isWanted(m_known.at(index)))
                return index;
        }
        return std::nullopt;
    }

    std::optional<qsizetype> knownLessonFor(const ResultsFile& file) {
        const Round& homework = file.homework;
        if (homework.tasks.isEmpty())
            return findLesson(
                [&](const Lesson& one) { return hasResultsWithSameTitles(one, file.attempts.front()); });
        if (const auto same = findLesson([&](const Lesson& one) { return one.id == homework.lesson; }))
            return same;
        if (m_lessons.find(homework.lesson).has_value())
            return std::nullopt; // Its own lesson was removed, and comes back.
        // A file of puzzles gets a lesson of its own on the pupil's computer, so its results have another id.
        const auto named = findLesson([&](const Lesson& one) {
            return one.name == homework.name && one.level == homework.level && one.hasPuzzlesOf(homework);
        });
        if (named || file.isOfFirstRelease)
            return named;
        return findLesson(
            [&](const Lesson& one) { return one.level == homework.level && one.hasPuzzlesOf(homework); });
    }

    qsizetype indexOfLessonFor(const ResultsFile& file) {
        if (const std::optional<qsizetype> known = knownLessonFor(file))
            return *known;
        m_known << newLessonFor(file);
        return m_known.size() - 1;
    }

    Lesson newLessonFor(const ResultsFile& file) {
        const Round& homework = file.homework;
        if (std::optional<Lesson> removed = m_lessons.find(homework.lesson)) {
            removed->isRemoved = false;
            return *removed;
        }
        // The name is not made unique, since later files find the lesson by it.
        Lesson lesson{.id = homework.lesson.isNull() ? QUuid::createUuid() : homework.lesson,
                      .name = homework.name,
                      .level = homework.level,
                      .topics = homework.topics,
                      .entries = homework.entries(),
                      .created = stampAfter(0)};
        if (homework.tasks.isEmpty())
            lesson.name = Text::tr("Results of %1", "A date")
                              .arg(longDateOf(file.attempts.front().time.date()))
                              .trimmed();
        return lesson;
    }

    Lessons& m_lessons;
    QList<Lesson> m_known;
    QHash<QUuid, QStringList> m_fileNames;
};

} // namespace

QList<FiledResults> addResults(Lessons& lessons, const QList<ResultsFile>& files) {
    ResultsIntake intake(lessons);
    for (const ResultsFile& file : files)
        intake.add(file);
    return intake.finish();
}

} // namespace lineup::app
