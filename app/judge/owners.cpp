#include "judge/owners.h"

#include "judge/problem_letters.h"

#include <QDir>
#include <QMap>
#include <QRegularExpression>

namespace lineup::app {
namespace {

using Owners = QList<std::optional<Owner>>;

/// A file from Moodle, and the folder of the download that it came in.
struct MoodleFile {
    MoodleUser user;
    QString download;
};

std::optional<MoodleFile> moodleFileOf(const Submission& file) {
    const QStringList parts = file.innerPath.split('/');
    for (qsizetype depth = 0; depth < parts.size(); ++depth) {
        if (const std::optional<MoodleUser> user = moodleUserIn(parts[depth]))
            return MoodleFile{.user = *user, .download = parts.first(depth).join('/')};
    }
    return std::nullopt;
}

/// Whether two downloads are one class's, as those of two assignments are.
bool haveMostNamesInCommon(const QSet<QString>& a, const QSet<QString>& b) {
    const qsizetype common = (a & b).size();
    return common >= 2 && 2 * common >= std::min(a.size(), b.size());
}

/// The names that may be two people's, in folded case. Moodle numbers its users afresh for each assignment,
/// so two numbers in two downloads of one class are still one user.
QSet<QString> moodleNamesakesIn(const QMap<int, MoodleFile>& files) {
    QHash<QString, QSet<QString>> namesByDownload;
    QMultiHash<QString, MoodleFile> filesByName;
    for (const MoodleFile& file : files) {
        namesByDownload[file.download] << file.user.name.toCaseFolded();
        filesByName.insert(file.user.name.toCaseFolded(), file);
    }
    const auto areTwoUsers = [&](const MoodleFile& a, const MoodleFile& b) {
        return a.user.number != b.user.number &&
               (a.download == b.download ||
                !haveMostNamesInCommon(namesByDownload[a.download], namesByDownload[b.download]));
    };
    QSet<QString> namesakes;
    for (const MoodleFile& file : files) {
        const QString name = file.user.name.toCaseFolded();
        if (std::ranges::any_of(filesByName.values(name), std::bind_front(areTwoUsers, file)))
            namesakes << name;
    }
    return namesakes;
}

void addMoodleOwners(const QMap<int, MoodleFile>& files, const QString& classLabel, Owners& owners) {
    const QSet<QString> namesakes = moodleNamesakesIn(files);
    for (const auto& [index, file] : files.asKeyValueRange()) {
        QString name = file.user.name;
        const QString likeness = classLabel + name.toCaseFolded();
        if (namesakes.contains(name.toCaseFolded()))
            name += " (" + file.user.number + ')';
        owners[index] = Owner{.pupil = Pupil::knownAs(classLabel + name), .likenesses = {likeness}};
    }
}

/// Gives each of ejudge's files its user's name. All names in a download have the same parts, so a last
/// capital is the problem's only if every one has it.
void shortenEjudgeNames(QList<PupilEntry>& entries) {
    static const QRegularExpression problem(R"((?:^|-)[A-Z]$)");
    QMap<qsizetype, QString> names;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const std::optional<QString> name = ejudgeUserAndProblemIn(entries[index].name);
        if (name && !entries[index].isFolder)
            names.insert(index, *name);
    }
    const bool haveProblems =
        std::ranges::all_of(names, [](const QString& name) { return name.contains(problem); });
    for (const auto& [index, name] : names.asKeyValueRange()) {
        const QString user = haveProblems ? QString(name).remove(problem) : name;
        if (!withoutProblemAndTry(user).isEmpty())
            entries[index].name = user;
    }
}

QList<SolverName> solverNamesOf(const QList<PupilEntry>& entries, const SolvedProblems& solved) {
    QList<SolverName> names;
    for (const PupilEntry& entry : entries) {
        SolverName solver{.name = withoutProblemAndTry(entry.name), .solved = {}};
        for (const int index : entry.files) {
            if (solved[index])
                solver.solved << *solved[index];
        }
        names << solver;
    }
    return names;
}

/// Whether no pupil is named, and no problem is solved twice, as when the folder is one pupil's own.
bool isOnePupilsFolder(const QList<SolverName>& names) {
    QSet<QString> distinct;
    QSet<Kind> problems;
    for (const SolverName& solver : names) {
        const bool isLetterAtMost = solver.name.size() <= 1 && solver.name.toInt() == 0;
        const bool isNewName = !distinct.contains(solver.name.toCaseFolded());
        if (!isLetterAtMost || (isNewName && problems.intersects(solver.solved)))
            return false;
        distinct << solver.name.toCaseFolded();
        problems |= solver.solved;
    }
    return true;
}

/// Tells pupils apart by the wrappers that they are in, such as "7A" and "7B".
class Groups {
public:
    Groups(const QList<PupilEntry>& entries, const QStringList& names) {
        QHash<QString, int> sizes;
        for (qsizetype index = 0; index < entries.size(); ++index) {
            QStringList& wrappers = m_wrappersByName[names[index].toCaseFolded()];
            if (!wrappers.contains(entries[index].wrapper)) {
                wrappers << entries[index].wrapper;
                ++sizes[entries[index].wrapper];
            }
        }
        // Work beside the only wrapper is late work, if it is of fewer pupils and most of them are in there.
        const int atTop = sizes.take({});
        const auto inBoth = std::ranges::count_if(std::as_const(m_wrappersByName),
                                                  [](const QStringList& all) { return all.size() > 1; });
        m_isOneGroup = sizes.size() == 1 && *sizes.begin() > atTop && 2 * inBoth > atTop;
    }

    /// The wrappers that have this name, if it may be several people's. An empty one is the top.
    QStringList wrappersOfNamesakes(const QString& name) const {
        const QStringList wrappers = m_wrappersByName.value(name.toCaseFolded());
        return wrappers.size() > 1 && !m_isOneGroup ? wrappers : QStringList();
    }

private:
    QHash<QString, QStringList> m_wrappersByName; ///< The names are in folded case.
    bool m_isOneGroup = false;
};

QString nameInWrapper(const QString& name, const QString& wrapper) {
    return wrapper.isEmpty() ? name : name + " (" + wrapper.chopped(1) + ')';
}

/// For a folder that is one pupil's own.
QString nameOfGivenFolder(const Submission& file) {
    if (!file.classLabel.isEmpty())
        return file.classLabel.chopped(1);
    return QDir(QDir(file.path.chopped(file.innerPath.size())).absolutePath()).dirName();
}

QStringList likenessesOf(const QString& name, const PupilEntry& entry, const QString& classLabel) {
    QStringList likenesses = likenessesOfName(name);
    if (!entry.wrapper.isEmpty())
        likenesses << '/' + entry.wrapper;
    for (QString& likeness : likenesses)
        likeness.prepend(classLabel);
    return likenesses;
}

bool isNameless(const PupilEntry& entry) {
    return !entry.isFolder && isNamelessStem(entry.name);
}

/// The nameless files whose rows are named by their paths, so that no two share one: those in a folder that
/// is no pupil's, and sources that differ only in their language.
QSet<int> filesNamedByPath(const QList<PupilEntry>& entries, const QList<Submission>& files) {
    QSet<int> found;
    QHash<QString, QSet<int>> sourcesByName;
    for (const PupilEntry& entry : entries) {
        const int file = entry.files.front();
        if (isNameless(entry) && files[file].innerPath.contains('/'))
            found << file;
        else if (isNameless(entry) && files[file].type == Submission::Type::Source)
            sourcesByName[entry.name.toCaseFolded()] << file;
    }
    for (const QSet<int>& sources : std::as_const(sourcesByName)) {
        if (sources.size() > 1)
            found |= sources;
    }
    return found;
}

void addNamedOwners(QList<PupilEntry> entries, const QList<Submission>& files, const SolvedProblems& solved,
                    Owners& owners) {
    shortenEjudgeNames(entries);
    const QList<SolverName> solvers = solverNamesOf(entries, solved);
    const ProblemLetters letters(solvers);
    QStringList names;
    for (const SolverName& solver : solvers)
        names << letters.pupilIn(solver);
    const Groups groups(entries, names);
    const auto isInNobodysFolder = [&](const PupilEntry& entry) {
        const QString& path = files[entry.files.front()].innerPath;
        return path.contains('/') && isNameForAnybodysWork(path.section('/', 0, 0)) &&
               !isProblemName(path.section('/', 0, 0));
    };
    const bool isOnePupil = isOnePupilsFolder(solvers) && std::ranges::none_of(entries, isInNobodysFolder);
    const QSet<int> namedByPath = filesNamedByPath(entries, files);

    for (qsizetype index = 0; index < entries.size(); ++index) {
        const PupilEntry& entry = entries[index];
        const Submission& file = files[entry.files.front()];
        // A file such as "path.py" among the pupils' may be anybody's, so it has a row of its own.
        const QString name = file.classLabel + (names[index].isEmpty() ? entry.name : names[index]);
        const QStringList wrappers = groups.wrappersOfNamesakes(names[index]);
        QString rowName = wrappers.isEmpty() ? name : nameInWrapper(name, entry.wrapper);
        if (namedByPath.contains(entry.files.front()))
            rowName = file.classLabel + file.innerPath;
        Owner owner{.pupil = Pupil::knownAs(isOnePupil ? nameOfGivenFolder(file) : rowName),
                    .isLoose = !entry.isFolder,
                    .isNameless = isNameless(entry) && !isOnePupil,
                    .likenesses = likenessesOf(names[index], entry, file.classLabel),
                    .folder = entry.folder};
        // Work that is in no group may be that of any namesake who is in one.
        for (const QString& wrapper : wrappers) {
            if (entry.wrapper.isEmpty() && !wrapper.isEmpty())
                owner.possibleOwners << Pupil::knownAs(nameInWrapper(name, wrapper)).id;
        }
        for (const int fileIndex : entry.files) {
            owner.isSuspect = entry.suspects.contains(fileIndex);
            owners[fileIndex] = owner;
        }
    }
}

} // namespace

Owners ownersOf(const QList<Submission>& files, const SolvedProblems& solved,
                const QStringList& sharedFolders) {
    QMap<QString, QMap<int, MoodleFile>> fromMoodle; // Both are by the class's label.
    QMap<QString, QList<int>> others;
    for (int index = 0; index < files.size(); ++index) {
        const Submission& file = files[index];
        if (const std::optional<MoodleFile> moodleFile = moodleFileOf(file))
            fromMoodle[file.classLabel].insert(index, *moodleFile);
        else
            others[file.classLabel] << index;
    }
    Owners owners(files.size());
    for (const auto& [classLabel, moodleFiles] : fromMoodle.asKeyValueRange())
        addMoodleOwners(moodleFiles, classLabel, owners);
    for (const QList<int>& indices : std::as_const(others))
        addNamedOwners(pupilEntriesOf(indices, files, solved, sharedFolders), files, solved, owners);
    return owners;
}

} // namespace lineup::app
