#include "judge/stranger_finder.h"

#include "judge/file_names.h"

#include <lineup/internal/table.h>

#include <algorithm>

namespace lineup::app {

using Node = FolderTree::Node;

QSet<QString> nameWordsIn(const QString& name) {
    QSet<QString> words;
    const NameWords all(name);
    for (const QString& word : all.words()) {
        if (!isAnonymous(word))
            words << word;
    }
    return words;
}

StrangerFinder::StrangerFinder(const FolderTree& tree) : m_tree(tree) {
    QSet<QString> folders;
    for (const Submission& file : tree.files()) {
        for (const QString& folder : file.innerPath.split('/').first(file.innerPath.count('/')))
            folders << folder;
    }
    for (const QString& folder : std::as_const(folders))
        m_folderNames << NameWords(folder);
}

QList<Node> StrangerFinder::strangersIn(const Node& folder) const {
    const QList<Node> children = m_tree.childrenWithProgramsOf(folder);
    const QSet<QString> pathWords = nameWordsIn(m_tree.pathOf(folder));
    const auto pathWordsOf = [&](const Node& child) {
        const QSet<QString> words = nameWordsIn(withoutProblemAndTry(child.name)) & pathWords;
        return words.isEmpty() || isNamesakes(child, folder) ? QSet<QString>() : words;
    };
    QSet<QString> ownersWords = pathWords;
    for (const Node& child : children) {
        if (const QSet<QString> words = pathWordsOf(child); !words.isEmpty())
            ownersWords &= words;
    }
    QList<Node> strangers = children;
    strangers.removeIf([&](const Node& child) {
        return hasOnlyAnonymousWords(FolderTree::countedNameOf(child, children)) ||
               pathWordsOf(child).intersects(ownersWords);
    });
    return strangers;
}

QList<int> StrangerFinder::suspectsIn(const Node& folder, const QSet<QString>& classWords) const {
    const QList<Node> children = m_tree.childrenWithProgramsOf(folder);
    const QList<Node> strangers = strangersIn(folder);
    PerKind<QSet<QString>> solvers; // The empty name is the folder's owner's.
    QList<int> suspects;
    bool namesPerson = false;
    for (const Node& child : children) {
        const bool isOwners = std::ranges::count(strangers, child.files, &Node::files) == 0;
        for (const int index : child.files) {
            if (const std::optional<Kind> problem = likelyProblemOf(index))
                solvers[*problem] << (isOwners ? QString() : FolderTree::countedNameOf(child, children));
        }
        if (isOwners)
            continue;
        suspects << m_tree.programsIn(child);
        if (mayBeNamedForPerson(child) ||
            classWords.intersects(nameWordsIn(withoutProblemAndTry(child.name))))
            namesPerson = true;
    }
    const auto hasSeveral = [](const QSet<QString>& names) { return names.size() > 1; };
    return namesPerson || std::ranges::any_of(solvers, hasSeveral) ? suspects : QList<int>();
}

std::optional<Kind> StrangerFinder::likelyProblemOf(int file) const {
    const Submission& submission = m_tree.files()[file];
    if (m_tree.problemSolvedBy(file) || !submission.isProgram())
        return m_tree.problemSolvedBy(file);
    return problemNamedIn(submission.innerPath);
}

/// "Eve Ross", "eve_dice", or a solution called "eve". Not "chess", and not a helper called "reader".
bool StrangerFinder::mayBeNamedForPerson(const Node& node) const {
    const QString name = withoutProblemAndTry(node.name);
    if (namesNobody(name))
        return false;
    const auto isSolution = [this](int index) { return m_tree.problemSolvedBy(index).has_value(); };
    return looksLikeFullName(name) || problemNamedIn(node.name) ||
           std::ranges::any_of(node.files, isSolution);
}

/// Whether a name that has a word of its folder's is somebody else's all the same. In "Anna Berg/",
/// "Anna Kovac" is, and so is "anna_k" if she has a folder.
bool StrangerFinder::isNamesakes(const Node& child, const Node& folder) const {
    const QString text = withoutProblemAndTry(child.name);
    const NameWords name(text);
    for (const QString& part : m_tree.pathOf(folder).split('/')) {
        if (name.mayStandFor(NameWords(part)) || NameWords(part).mayStandFor(name))
            return false;
    }
    return looksLikeFullName(text) ||
           std::ranges::any_of(m_folderNames, std::bind_front(&NameWords::mayStandFor, name));
}

} // namespace lineup::app
