#pragma once

#include "gui/model/archive.h"
#include "gui/model/setting.h"
#include "gui/model/snapshot.h"
#include "judge/correcting.h"

#include <QUndoStack>

namespace lineup::app {

struct ListedClass {
    QUuid id{};
    QString folder{};
};
using ClassArchive = Archive<Gradebook, ListedClass>;

/// The part of the table of marks that the coach is looking at.
struct ClassSelection {
    QUuid pupil{};
    std::optional<Kind> problem{}; ///< Nothing for the whole row.
    QString file{};                ///< Empty for the first of its files.

    bool operator==(const ClassSelection&) const = default;
};

/// The coach's gradebooks, one of which is open. Every decision about it is one undo step.
class Classes : public QObject {
    Q_OBJECT

public:
    /// The setting remembers which class is open.
    explicit Classes(Setting<QString>& openClass) : m_openClass(openClass) {}

    /// With no archive, there are only the classes that were opened here.
    void setArchive(ClassArchive* archive) { m_archive = archive; }

    QList<ListedClass> list() const;
    bool hasOpenClass() const { return !m_book.id.isNull(); }
    /// Both are empty while no class is open.
    const Gradebook& book() const { return m_book; }
    const Marksheet& sheet() const { return m_sheet; }

    /// Does nothing if the class cannot be read.
    void open(const QUuid& id);
    /// Opens the class that has this folder, or whose files have moved there, or else a new one.
    void openFolder(const QString& folder);
    /// Opens the class that was open last, unless one is open already.
    void openLast();
    /// For a folder that has moved. The marks and the corrections stay.
    void setFolder(const QString& folder);

    // For `Grading` to report what it has found.
    void setFound(const Submissions& found);
    void addGrades(const Grades& grades);

    Correcting correcting() const { return {m_book, m_sheet}; }
    /// `label` is the step's name in the Undo command.
    void correct(const Corrections& corrections, const QString& label, Gesture gesture = Gesture::None);
    void setRules(const GradingRules& rules);
    QUndoStack* history() { return &m_history; }

    const ClassSelection& selection() const { return m_selection; }
    void select(const ClassSelection& selection);
    /// Null if none is selected.
    const PupilRow* selectedRow() const { return m_sheet.rowOf(m_selection.pupil); }
    /// The selected mark's files and those that belong to no problem, or else all of the selected row's. They
    /// are indices into `Marksheet::files`.
    QList<int> selectedFiles() const;
    /// The one of those that is on show.
    std::optional<int> selectedFile() const;

    /// The gradebook as it is in this window. Nothing if it was never opened here.
    std::optional<Gradebook> bookOf(const QUuid& id) const;
    /// Merges in what another window has saved since `base`.
    void mergeSaved(const Gradebook& base, const Gradebook& saved);
    /// Merges in a copy from elsewhere.
    void mergeCopy(const Gradebook& copy);

signals:
    void changed();
    /// This gradebook may now differ from what is saved.
    void edited(const QUuid& id);
    /// These come before and after another class, or another folder for this one, is opened.
    void aboutToSwitch();
    void opened();
    /// The coach has changed something that the grades depend on.
    void gradesOutdated();

private:
    std::optional<Gradebook> knownBookOf(const QUuid& id) const;
    void switchTo(const Gradebook& book);
    /// Replaces a gradebook, whether or not it is the open one.
    void setBook(const Gradebook& book);
    /// `sheet` must be that book's.
    void setOpenBook(const Gradebook& book, const Marksheet& sheet);
    void decide(const Decisions& decisions, const QString& label, Gesture gesture);
    void applyDecisions(const Decisions& from, const Decisions& to);

    Setting<QString>& m_openClass;
    ClassArchive* m_archive = nullptr;
    Gradebook m_book;
    Marksheet m_sheet;
    QMap<QUuid, Gradebook> m_others; ///< Those that were opened here, but for the open one.
    ClassSelection m_selection;
    QUndoStack m_history;
};

} // namespace lineup::app
