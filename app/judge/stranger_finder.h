#pragma once

#include "judge/folder_tree.h"
#include "judge/name_words.h"

#include <QSet>

namespace lineup::app {

/// The words that may be part of a person's name, as `NameWords` spells them.
QSet<QString> nameWordsIn(const QString& name);

/// Finds the files in a pupil's folder whose names may be somebody else's.
class StrangerFinder {
public:
    using Node = FolderTree::Node;

    explicit StrangerFinder(const FolderTree& tree);

    /// The folder's children with programs whose names are not its owner's. "lee chess" is the owner's in
    /// "Anna Lee/", but "emil" and "farah" are two names in "Emil and Farah/".
    QList<Node> strangersIn(const Node& folder) const;
    /// The strangers' programs, if they are worth asking about: one may be named for a person, or two names
    /// share a problem. `classWords` are those of the pupils' names.
    QList<int> suspectsIn(const Node& folder, const QSet<QString>& classWords) const;

private:
    std::optional<Kind> likelyProblemOf(int file) const;
    bool mayBeNamedForPerson(const Node& node) const;
    bool isNamesakes(const Node& child, const Node& folder) const;

    const FolderTree& m_tree;
    QList<NameWords> m_folderNames;
};

} // namespace lineup::app
