#include "gui/model/class_results.h"

#include "gui/model/local_results.h"
#include "presentation/text.h"

namespace lineup::app {

ClassResults::ClassResults(Lessons& lessons, const Roster& roster) : m_lessons(lessons), m_roster(roster) {
    connect(&lessons, &Lessons::changed, this, &ClassResults::followOpenLesson);
}

const ResultsSheet& ClassResults::sheet() const {
    if (!m_sheet)
        m_sheet = ResultsSheet::of(m_lessons.current());
    return *m_sheet;
}

void ClassResults::select(const QUuid& pupil) {
    if (pupil == m_selected)
        return;
    m_selected = pupil;
    emit changed();
}

void ClassResults::open(const QUuid& pupil, int column) {
    const ResultsRow* row = sheet().rowOf(pupil);
    const std::optional<TaskMark> mark = row ? row->marks.value(column) : std::nullopt;
    if (!mark || !mark->task)
        return;
    Task task = *mark->task;
    // An open task would ask the teacher for its answer.
    if (task.isOpen())
        task.state = Task::State::Skipped;
    const QString title =
        Text::tr("%1, puzzle %2").arg(row->pupil.name, QString::number(sheet().numbers.at(column)));
    const QString doubt =
        row->isDisputedAt(column) ? Text::tr("this answer may be somebody else’s") : QString();
    m_opened = PupilAnswer{.task = task, .title = joinFilled({title, doubt})};
    emit changed();
}

void ClassResults::showTable() {
    m_opened.reset();
    emit changed();
}

QList<HandIn> ClassResults::localWork() const {
    const Lesson& lesson = m_lessons.current();
    if (!m_localWork.contains(lesson.id))
        m_localWork.insert(lesson.id, localResultsOf(lesson, m_roster));
    return m_localWork.value(lesson.id);
}

bool ClassResults::lacksLocalWork() const {
    return std::ranges::any_of(localWork(), [this](const HandIn& handIn) {
        return m_results.handIns.value(handIn.id).doneCount() < handIn.doneCount();
    });
}

void ClassResults::addLocalWork() {
    forgetLocalWork();
    LessonResults results = m_results;
    for (const HandIn& handIn : localWork())
        results.add(handIn);
    commit(results, Text::tr("adding results"));
    // The work may have gone since it was last read, and the commit has then notified nobody.
    emit changed();
}

void ClassResults::rename(const QUuid& pupil, const QString& name) {
    if (!sheet().rowOf(pupil) || name.simplified().isEmpty())
        return;
    LessonResults results = m_results;
    results.names.insert(pupil, name.simplified());
    commit(results, Text::tr("renaming a pupil"));
}

void ClassResults::merge(const QUuid& kept, const QUuid& other, const QString& name) {
    if (kept == other || !sheet().rowOf(kept) || !sheet().rowOf(other) || name.simplified().isEmpty())
        return;
    LessonResults results = m_results;
    for (const QUuid& earlier : results.merges.keys(other) + QList{other})
        results.merges.insert(earlier, kept);
    results.names.insert(kept, name.simplified());
    m_selected = kept;
    commit(results, Text::tr("merging rows"));
}

LessonResults ClassResults::withoutCorrectionsTo(const QUuid& pupil) const {
    LessonResults results = m_results;
    results.names.remove(pupil);
    for (const QUuid& other : m_results.merges.keys()) {
        if (rowAfterMerges(other, m_results.merges) == pupil)
            results.merges.remove(other);
    }
    return results;
}

void ClassResults::split(const QUuid& pupil) {
    commit(withoutCorrectionsTo(pupil), Text::tr("splitting a row"));
}

void ClassResults::separate(const QUuid& handIn, const QString& name) {
    const auto hasIt = [&](const ResultsRow& row) { return row.laterAttempts.contains(handIn); };
    if (std::ranges::none_of(sheet().rows, hasIt) || name.simplified().isEmpty())
        return;
    LessonResults results = m_results;
    results.separatedHandIns.insert(handIn, true);
    results.countedHandIns.remove(handIn);
    results.names.insert(handIn, name.simplified());
    m_selected = handIn;
    commit(results, Text::tr("splitting a row"));
}

void ClassResults::setLaterAttemptCounted(const QUuid& pupil, bool isCounted) {
    const ResultsRow* row = sheet().rowOf(pupil);
    if (!row || row->laterHandIn.isNull())
        return;
    LessonResults results = m_results;
    for (const HandIn& handIn : std::as_const(m_results.handIns)) {
        if (m_results.rowOf(handIn) == pupil && handIn.attempt > 1 && !m_results.isSeparated(handIn))
            results.countedHandIns.insert(handIn.id, isCounted && handIn.id == row->laterHandIn);
    }
    commit(results, Text::tr("choosing a try"));
}

void ClassResults::remove(const QUuid& pupil) {
    LessonResults results = withoutCorrectionsTo(pupil);
    for (const HandIn& handIn : std::as_const(m_results.handIns)) {
        if (m_results.rowOf(handIn) == pupil) {
            results.handIns.remove(handIn.id);
            results.countedHandIns.remove(handIn.id);
            results.separatedHandIns.remove(handIn.id);
        }
    }
    commit(results, Text::tr("removing a row"));
}

/// The collection notifies of the change, so this does not.
void ClassResults::followOpenLesson() {
    if (m_lessons.current().results == m_results && m_lessons.current().entries == m_entries)
        return;
    m_results = m_lessons.current().results;
    m_entries = m_lessons.current().entries;
    m_sheet.reset();
    m_opened.reset();
}

void ClassResults::commit(const LessonResults& results, const QString& label) {
    Lesson lesson = m_lessons.current();
    lesson.results = results;
    m_lessons.change({lesson}, label);
}

} // namespace lineup::app
