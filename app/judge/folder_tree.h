#pragma once

#include "judge/submissions.h"

namespace lineup::app {

/// The problem that each of `Submissions::files` is known to solve.
using SolvedProblems = QList<std::optional<Kind>>;

/// A class's files as a tree of folders. The lists must outlive it.
class FolderTree {
public:
    /// A file or a folder.
    struct Node {
        QString name{}; ///< A file's is without its suffix.
        int depth = 0;  ///< How many folders are above it.
        bool isFolder = false;
        QList<int> files{}; ///< Indices into `Submissions::files`.
    };

    FolderTree(const QList<Submission>& files, const SolvedProblems& solved)
        : m_files(files), m_solved(solved) {}

    const QList<Submission>& files() const { return m_files; }
    std::optional<Kind> problemSolvedBy(int file) const { return m_solved[file]; }

    /// What is in a folder that is named for a problem counts as being beside it.
    QList<Node> childrenOf(const Node& folder) const;
    QList<Node> childrenWithProgramsOf(const Node& folder) const;
    QList<int> programsIn(const Node& node) const;
    bool hasPrograms(const Node& node) const;
    /// As in "7A/lee/".
    QString pathOf(const Node& folder) const;
    /// Unpacking may leave one folder inside another.
    Node innermostOf(const Node& folder) const;

    /// The name in folded case, without a problem or a try. "sol_fast" counts as "sol" if that is there too.
    static QString countedNameOf(const Node& node, const QList<Node>& siblings);

private:
    const QList<Submission>& m_files;
    const SolvedProblems& m_solved;
};

} // namespace lineup::app
