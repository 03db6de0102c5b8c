#pragma once

#include "judge/pupil.h"
#include "judge/pupil_entries.h"

namespace lineup::app {

/// Whose a file is, as far as the names show.
struct Owner {
    Pupil pupil{};
    bool isLoose = false;    ///< The file is in no folder of the pupil's own.
    bool isNameless = false; ///< It is loose, and its name is nobody's.
    /// The row that the coach gave an earlier file with this path, if nothing says that the new one is theirs
    /// too.
    std::optional<QUuid> formerOwner{};
    /// Pupils who share one of these texts may be one person.
    QStringList likenesses{};
    /// Other pupils whose file this may be, whichever problems they have solved.
    QList<QUuid> possibleOwners{};
    QString folder{};          ///< See `PupilEntry::folder`.
    bool isSuspect = false;    ///< See `PupilEntry::suspects`.
    bool isRenamed = false;    ///< The coach has put the file under another name than these suggest.
    bool isInOtherRow = false; ///< It is not in the row that the names give.
    QString formerPath{}; ///< Set if the file has moved on the disk, until the corrections have followed it.
};

/// An owner for each file. Files get one pupil only on evidence that cannot be part of a name, since a wrong
/// join gives one child another's marks. Nothing for an empty folder that is named for a problem.
QList<std::optional<Owner>> ownersOf(const QList<Submission>& files, const SolvedProblems& solved,
                                     const QStringList& sharedFolders);

} // namespace lineup::app
