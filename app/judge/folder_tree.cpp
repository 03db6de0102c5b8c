#include "judge/folder_tree.h"

#include "judge/file_names.h"

#include <QMap>

#include <algorithm>

namespace lineup::app {

using Node = FolderTree::Node;

QList<Node> FolderTree::childrenOf(const Node& folder) const {
    QList<Node> children;
    QMap<QString, Node> subfolders;
    for (const int index : folder.files) {
        const QString rest = m_files[index].innerPath.section('/', folder.depth);
        const QString name = rest.section('/', 0, 0);
        if (!rest.contains('/')) {
            if (!rest.isEmpty())
                children << Node{.name = stemOf(name), .depth = folder.depth + 1, .files = {index}};
            continue;
        }
        if (!subfolders.contains(name))
            subfolders.insert(name, {.name = name, .depth = folder.depth + 1, .isFolder = true});
        subfolders[name].files << index;
    }
    for (const Node& subfolder : std::as_const(subfolders)) {
        if (isProblemName(subfolder.name))
            children << childrenOf(subfolder);
        else
            children << subfolder;
    }
    return children;
}

QList<Node> FolderTree::childrenWithProgramsOf(const Node& folder) const {
    QList<Node> children = childrenOf(folder);
    children.removeIf([this](const Node& child) { return !hasPrograms(child); });
    return children;
}

QList<int> FolderTree::programsIn(const Node& node) const {
    QList<int> programs = node.files;
    programs.removeIf([this](int index) { return !m_files[index].isProgram(); });
    return programs;
}

bool FolderTree::hasPrograms(const Node& node) const {
    return std::ranges::any_of(node.files, [this](int index) { return m_files[index].isProgram(); });
}

QString FolderTree::pathOf(const Node& folder) const {
    return m_files[folder.files.front()].innerPath.section('/', 0, folder.depth - 1) + '/';
}

Node FolderTree::innermostOf(const Node& folder) const {
    const QList<Node> children = childrenWithProgramsOf(folder);
    const bool holdsOneFolder = children.size() == 1 && children.front().isFolder;
    return holdsOneFolder ? innermostOf(children.front()) : folder;
}

QString FolderTree::countedNameOf(const Node& node, const QList<Node>& siblings) {
    const QString name = withoutProblemAndTry(node.name).toCaseFolded();
    const QString start = name.section('_', 0, 0);
    const auto isStart = [&](const Node& other) {
        return other.name.compare(start, Qt::CaseInsensitive) == 0;
    };
    return start != name && std::ranges::any_of(siblings, isStart) ? start : name;
}

} // namespace lineup::app
