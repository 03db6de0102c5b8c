#pragma once

#include "judge/marksheet.h"

// The coach's corrections to a row. Each gives the new corrections, or the same ones if it makes no sense.
namespace lineup::app {

class Correcting {
public:
    /// `sheet` is that of the book.
    Correcting(const Gradebook& book, const Marksheet& sheet)
        : m_book(book), m_corrections(book.decisions.corrections), m_sheet(sheet) {}

    Corrections renamed(const QUuid& pupil, const QString& name) const;
    /// The others' files, marks and comments go to the first pupil. A row that is left out cannot be merged.
    Corrections merged(const QList<QUuid>& pupils, const QString& name) const;
    /// Gives some of the pupil's files, but not all, to another pupil, who may be new.
    Corrections split(const QUuid& pupil, const QStringList& files, const Pupil& receiver) const;
    Corrections keptApart(const Doubt& doubt) const;
    /// Each name in the folder becomes a pupil.
    Corrections withFolderShared(const FolderDoubt& doubt) const;
    Corrections keptTogether(const FolderDoubt& doubt) const;
    Corrections withLeftOut(const QUuid& pupil, bool isLeftOut) const;
    /// Gives what was decided about each file that has moved on the disk to its new path.
    Corrections withMovedFilesFollowed() const;

    // In these, an empty value takes the correction back.
    Corrections withProblem(const QString& fileName, std::optional<Kind> problem) const;
    Corrections withTry(const MarkPlace& place, const std::optional<QString>& file) const;
    /// `shownFile` is the one that the coach is looking at, if any.
    Corrections withScore(const MarkPlace& place, std::optional<int> points,
                          const QString& shownFile = {}) const;
    /// Puts back the marks that a cell had.
    Corrections withHandMarks(const MarkPlace& place, const HandMarks& marks) const;
    Corrections withComment(const MarkPlace& place, const QString& text, const QString& shownFile = {}) const;

private:
    // See `Corrections::pinnedOwners`.
    /// For a correction that does not say whose the row's files are. It leaves out the files that the coach
    /// is still being asked about, since a pin would end the question.
    void pin(const PupilRow& row, Corrections& corrections) const;
    Corrections withRowPinned(const PupilRow& row) const;
    /// For a correction that does say so, such as a name.
    void pinWhole(const PupilRow& row, Corrections& corrections) const;
    void pinFile(const ClassFile& file, const QUuid& pupil, Corrections& corrections) const;
    bool isAskedAbout(const ClassFile& file, const Corrections& corrections) const;
    /// Moves the marks and the comments of a row whose files these corrections give to other pupils.
    Corrections withMarksFollowingFiles(Corrections corrections, const QUuid& pupil) const;
    /// The file that a new mark or comment in this cell is about.
    QString subjectIn(const PupilRow& row, Kind problem, const QString& shownFile) const;

    const Gradebook& m_book;
    Corrections m_corrections;
    const Marksheet& m_sheet;
};

/// What the names have in common, as "Lee" for "Lee A" and "Lee C", or else the first of them.
QString commonNameOf(const QList<Pupil>& pupils);

} // namespace lineup::app
