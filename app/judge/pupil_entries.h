#pragma once

#include "judge/folder_tree.h"

// Finds the level of a class's folder at which the pupils are.
namespace lineup::app {

/// A file or a folder whose name is taken for a pupil's.
struct PupilEntry {
    QString name{}; ///< A file's is without its suffix.
    bool isFolder = false;
    QString wrapper{};  ///< The path of the folder that holds the class, such as "7A/work/", or else empty.
    QList<int> files{}; ///< Indices into `Submissions::files`.
    QString folder{};   ///< For a folder, the inner path that its files share, as in "7A/lee/".
    QList<int> suspects{}; ///< The files in that folder whose names may be other pupils'.
};

/// Looks into the folders that are named for a problem or for nobody, and those that hold several pupils, by
/// the evidence or because they are in `sharedFolders`. The files with these indices must be from one folder
/// that was given.
QList<PupilEntry> pupilEntriesOf(const QList<int>& indices, const QList<Submission>& files,
                                 const SolvedProblems& solved, const QStringList& sharedFolders);

} // namespace lineup::app
