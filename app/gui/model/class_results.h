#pragma once

#include "gui/model/lessons.h"
#include "gui/model/results_sheet.h"
#include "gui/model/roster.h"

namespace lineup::app {

/// One pupil's answer to one puzzle.
struct PupilAnswer {
    Task task;
    QString title; ///< "Anna, puzzle 3".
};

/// The open lesson's results as the teacher looks at them, and the corrections to their rows.
class ClassResults : public QObject {
    Q_OBJECT

public:
    ClassResults(Lessons& lessons, const Roster& roster);

    /// It is worked out when it is first needed.
    const ResultsSheet& sheet() const;
    /// The answer that is on show in place of the table.
    const std::optional<PupilAnswer>& opened() const { return m_opened; }
    /// Null if none is selected.
    const ResultsRow* selectedRow() const { return sheet().rowOf(m_selected); }
    /// Whether pupils have given answers on this computer that the results lack. Their files are read on the
    /// first call for a lesson.
    bool lacksLocalWork() const;
    /// Makes the next call read those files again.
    void forgetLocalWork() { m_localWork.clear(); }

    void select(const QUuid& pupil);
    /// Shows one pupil's answer, if there is such an answer. Columns are counted from 0.
    void open(const QUuid& pupil, int column);
    void showTable();

    // Each of these is one undo step of the lessons.
    void addLocalWork();
    void rename(const QUuid& pupil, const QString& name);
    void merge(const QUuid& kept, const QUuid& other, const QString& name);
    /// Gives each of the pupils who were merged into this row their own again.
    void split(const QUuid& pupil);
    /// Makes one of `ResultsRow::laterAttempts` the first attempt of a new pupil.
    void separate(const QUuid& handIn, const QString& name);
    /// Counts `ResultsRow::laterHandIn`, or else the first.
    void setLaterAttemptCounted(const QUuid& pupil, bool isCounted);
    void remove(const QUuid& pupil);

signals:
    void changed();

private:
    QList<HandIn> localWork() const;
    void followOpenLesson();
    LessonResults withoutCorrectionsTo(const QUuid& pupil) const;
    void commit(const LessonResults& results, const QString& label);

    Lessons& m_lessons;
    const Roster& m_roster;
    mutable QHash<QUuid, QList<HandIn>> m_localWork; ///< By lesson.
    // What the sheet is of.
    LessonResults m_results;
    Entries m_entries;
    mutable std::optional<ResultsSheet> m_sheet;
    QUuid m_selected;
    std::optional<PupilAnswer> m_opened;
};

} // namespace lineup::app
