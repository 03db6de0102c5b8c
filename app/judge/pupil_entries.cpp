#include "judge/pupil_entries.h"

#include "judge/file_names.h"
#include "judge/stranger_finder.h"

#include <lineup/internal/table.h>

#include <QSet>

#include <algorithm>

namespace lineup::app {
namespace {

using Node = FolderTree::Node;

/// How many pupils' names there seem to be in a folder. Names such as "a" and "main" do not count.
struct NameCounts {
    qsizetype all = 0;
    qsizetype subfolders = 0;
    qsizetype onOneProblem = 0; ///< The most that solve one problem.
    qsizetype subfoldersOnOneProblem = 0;
    bool sharesProblemWithNameless = false; ///< As "lee.py" and "main.py" do if both solve Path.
};

/// What stands beside a folder, of the things that have programs.
enum class Company : quint8 { Nothing, LooseFiles, Folders };

class EntryFinder {
public:
    EntryFinder(const FolderTree& tree, const QStringList& sharedFolders)
        : m_tree(tree), m_strangers(tree), m_sharedFolders(sharedFolders) {}

    QList<PupilEntry> entriesIn(const Node& top) const {
        QList<FoundPupil> found;
        addPupilsIn(top, {}, found);
        QSet<QString> classWords;
        for (const FoundPupil& pupil : std::as_const(found))
            classWords |= nameWordsIn(withoutProblemAndTry(pupil.node.name));
        QList<PupilEntry> entries;
        for (const auto& [node, wrapper] : std::as_const(found)) {
            PupilEntry entry{
                .name = node.name, .isFolder = node.isFolder, .wrapper = wrapper, .files = node.files};
            if (node.isFolder) {
                const Node inner = m_tree.innermostOf(node);
                entry.folder = m_tree.pathOf(inner);
                entry.suspects = m_strangers.suspectsIn(inner, classWords);
            }
            entries << entry;
        }
        return entries;
    }

private:
    struct FoundPupil {
        Node node;
        QString wrapper;
    };

    void addPupilsIn(const Node& folder, const QString& wrapper, QList<FoundPupil>& found) const {
        const QList<Node> children = m_tree.childrenOf(folder);
        const Company company = companyAmong(children);
        for (const Node& child : children) {
            if (child.isFolder && m_sharedFolders.contains(m_tree.pathOf(m_tree.innermostOf(child))))
                addPupilsInShared(child, wrapper, found);
            else if (isNobodys(child) || (child.isFolder && holdsClass(child, company)))
                addPupilsIn(child, isPartOfClass(child) ? wrapper : wrapper + child.name + '/', found);
            else
                found << FoundPupil{.node = child, .wrapper = wrapper};
        }
    }

    /// Programs that have nobody else's name stay with the folder's owner.
    void addPupilsInShared(const Node& folder, const QString& wrapper, QList<FoundPupil>& found) const {
        Node own = folder;
        QList<Node> strangers = m_strangers.strangersIn(m_tree.innermostOf(folder));
        // A nameless file stays with the owner, unless the coach's answer would then part nothing.
        if (!std::ranges::all_of(strangers, isNamelessStem, &Node::name))
            strangers.removeIf([](const Node& stranger) { return isNamelessStem(stranger.name); });
        for (const Node& stranger : std::as_const(strangers)) {
            found << FoundPupil{.node = stranger, .wrapper = wrapper + folder.name + '/'};
            own.files.removeIf([&](int index) { return stranger.files.contains(index); });
        }
        if (!own.files.isEmpty())
            found << FoundPupil{.node = own, .wrapper = wrapper};
    }

    Company companyAmong(QList<Node> nodes) const {
        nodes.removeIf([this](const Node& node) { return !m_tree.hasPrograms(node); });
        if (std::ranges::count_if(nodes, &Node::isFolder) > 1)
            return Company::Folders;
        return nodes.size() > 1 ? Company::LooseFiles : Company::Nothing;
    }

    NameCounts countNames(const QList<Node>& children) const {
        QSet<QString> all;
        QSet<QString> subfolders;
        PerKind<QSet<QString>> solvers;
        PerKind<bool> hasNamelessSolver;
        for (const Node& child : children) {
            const QString name = FolderTree::countedNameOf(child, children);
            // "1.py" and "2.py" are two problems, unless they solve the same one.
            const bool isNumber = name.toInt() > 0;
            if (!isAnonymous(name))
                all << name;
            if (!isAnonymous(name) && child.isFolder)
                subfolders << name;
            for (const int index : child.files) {
                const std::optional<Kind> problem = m_tree.problemSolvedBy(index);
                if (problem && isAnonymous(name) && !isNumber)
                    hasNamelessSolver[*problem] = true;
                else if (problem)
                    solvers[*problem] << name;
            }
        }
        NameCounts counts{.all = all.size(), .subfolders = subfolders.size()};
        for (const Kind kind : allKinds) {
            counts.onOneProblem = std::max(counts.onOneProblem, solvers[kind].size());
            counts.subfoldersOnOneProblem =
                std::max(counts.subfoldersOnOneProblem, (solvers[kind] & subfolders).size());
            if (hasNamelessSolver[kind] && !solvers[kind].isEmpty())
                counts.sharesProblemWithNameless = true;
        }
        return counts;
    }

    /// "1", "2" or "3", or a problem's letter.
    static bool isProblemsSign(const Node& folder) {
        return folder.name.size() == 1 && usualProblemOf(folder.name.front());
    }

    /// Whether its pupils are those around it, as with "late" or "2", and not a group such as "7A".
    static bool isPartOfClass(const Node& folder) {
        return isProblemsSign(folder) || isNameForStrayWork(folder.name);
    }

    /// Several pupils' archives may have been unpacked into "homework/", so it is no evidence of one pupil.
    bool isNobodys(const Node& folder) const {
        if (!folder.isFolder || !isNameForAnybodysWork(folder.name) || !m_tree.hasPrograms(folder))
            return false;
        const QString path = m_tree.pathOf(m_tree.innermostOf(folder)).section('/', folder.depth - 1);
        return std::ranges::all_of(path.split('/', Qt::SkipEmptyParts), isNameForAnybodysWork);
    }

    /// A folder is one pupil's unless there is evidence that it holds several. The more it looks like one of
    /// many pupils' folders, the more evidence that takes.
    bool holdsClass(const Node& folder, Company company) const {
        const auto isInFolder = [&](const QString& shared) {
            return shared.startsWith(m_tree.pathOf(folder));
        };
        if (std::ranges::any_of(m_sharedFolders, isInFolder))
            return true;
        const QList<Node> children = m_tree.childrenWithProgramsOf(folder);
        const NameCounts names = countNames(children);
        if (isNameForStrayWork(folder.name) || isNameOfSchoolClass(folder.name))
            return names.all > 0 ||
                   std::ranges::any_of(children, std::bind_front(&EntryFinder::isNobodys, this));
        if (children.size() == 1)
            return children.front().isFolder && holdsClass(children.front(), company);
        // "work/lee/" and "work/kim/" on one problem, or "1/lee.py" and "1/kim.py".
        if (names.subfoldersOnOneProblem >= 2 || (isProblemsSign(folder) && names.onOneProblem >= 2))
            return true;
        // A pupil may well have "first.py", "second.py" and "last.py", but hardly more.
        constexpr qsizetype tooManyTries = 4;
        switch (company) {
        case Company::Folders: return names.onOneProblem >= tooManyTries && names.all >= tooManyTries;
        case Company::LooseFiles: return names.onOneProblem >= 2 || names.subfolders >= 2;
        case Company::Nothing: break;
        }
        return names.all >= 2 || names.onOneProblem >= 2 || names.sharesProblemWithNameless;
    }

    const FolderTree& m_tree;
    StrangerFinder m_strangers;
    const QStringList& m_sharedFolders;
};

} // namespace

QList<PupilEntry> pupilEntriesOf(const QList<int>& indices, const QList<Submission>& files,
                                 const SolvedProblems& solved, const QStringList& sharedFolders) {
    const FolderTree tree(files, solved);
    return EntryFinder(tree, sharedFolders).entriesIn({.isFolder = true, .files = indices});
}

} // namespace lineup::app
