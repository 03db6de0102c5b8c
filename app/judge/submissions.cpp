#include "judge/submissions.h"

#include "io/reading.h"
#include "judge/problem_name.h"

#include <QDir>

namespace lineup::app {
namespace {

/// Whether the name is a problem's and not a pupil's: "A", "task 2" or "dice".
bool isProblemName(const QString& name) {
    static const QRegularExpression whole(QRegularExpression::anchoredPattern(problemNamePattern));
    return name.contains(whole);
}

/// On a memory stick every file counts as executable, so this checks its first bytes too.
bool isExecutable(const QFileInfo& file) {
    const QByteArray start = readBytes(file.filePath(), 4);
    const bool isScript = start.startsWith("#!");
    const bool isForLinux = start == "\177ELF";
    const bool isForWindows = start.startsWith("MZ");
    const bool isForMacos = start == "\xCF\xFA\xED\xFE";
    return file.isExecutable() && (isScript || isForLinux || isForWindows || isForMacos);
}

/// Whether the folder is named like a build's output. "src/bin" is not output: Rust keeps sources there.
bool hasBuildOutputName(const QDir& folder) {
    static const QRegularExpression outputName("(?i)/(bin|obj|out|build|target|debug|release|x64)$");
    const bool isInSrc = QFileInfo(folder.path()).path().endsWith("/src", Qt::CaseInsensitive);
    return folder.path().contains(outputName) && !isInSrc;
}

/// Whether a tool made the folder. Outside a pupil's folder, a name such as "Bin" may be a pupil's.
bool isGenerated(const QDir& folder, bool isInsidePupilFolder) {
    static const QRegularExpression toolFolderName(
        "^(venv|site-packages|node_modules|__pycache__|__MACOSX|CMakeFiles|cmake-build-.*)$");
    if (folder.dirName().contains(toolFolderName))
        return true;
    if (isInsidePupilFolder && hasBuildOutputName(folder))
        return true;
    const bool hasToolsFile = folder.exists("pyvenv.cfg") || folder.exists("CMakeCache.txt");
    if (!hasToolsFile || folder.exists("src"))
        return false;
    return std::ranges::none_of(folder.entryInfoList(), isSource, &QFileInfo::filePath);
}

/// Whether the folder, with links resolved, is or contains one of the paths. Searching it would never end.
bool leadsBackTo(const QFileInfo& folder, const QStringList& paths) {
    const QString real = folder.canonicalFilePath();
    const QString start = real.endsWith('/') ? real : real + '/';
    return std::ranges::any_of(paths, [&](const QString& path) { return (path + '/').startsWith(start); });
}

bool isSystemFile(const QFileInfo& file) {
    static const QRegularExpression systemName(R"((?i)^(\..*|~\$.*|Thumbs\.db|desktop\.ini)$)");
    return file.fileName().contains(systemName);
}

/// Whether to grade a file that stands among `neighbours`. An executable is skipped if its source is there
/// too.
bool isProgram(const QFileInfo& file, const QFileInfoList& neighbours) {
    // The report on an unreadable file will say what is wrong with it.
    if (!file.isReadable() || toolchainFor(file))
        return true;
    const auto isItsSource = [&](const QFileInfo& other) {
        return other.completeBaseName() == file.completeBaseName() && toolchainFor(other);
    };
    return isExecutable(file) && std::ranges::none_of(neighbours, isItsSource);
}

/// A folder that is being searched for programs.
struct SearchedFolder {
    QString path{};
    QString namePrefix{};  ///< Put before a file's name to make its `Submission::name`.
    QString owner{};       ///< Empty until the search is in a pupil's folder.
    QString ownerPrefix{}; ///< Keeps apart two classes' pupils of the same name.
    QStringList realPathsAbove{};
};

Submission submissionFor(const QFileInfo& file, const SearchedFolder& folder) {
    Submission entry{
        .path = file.filePath(), .name = folder.namePrefix + file.fileName(), .owner = folder.owner};
    if (!folder.owner.isEmpty())
        return entry;
    if (!file.isDir()) {
        entry.owner = folder.ownerPrefix + file.completeBaseName();
        entry.isLoose = true;
    } else if (!isProblemName(file.fileName())) {
        entry.owner = folder.ownerPrefix + file.fileName();
    }
    return entry;
}

void addFolder(Submissions& found, const SearchedFolder& folder) {
    const bool isPupilsFolder = !folder.owner.isEmpty();
    const qsizetype countBefore = found.programs.size() + found.skipped.size();
    const QStringList realPaths =
        folder.realPathsAbove + QStringList{QFileInfo(folder.path).canonicalFilePath()};
    const QFileInfoList files = entriesOf(folder.path);
    for (const QFileInfo& file : files) {
        if (isSystemFile(file))
            continue;
        const Submission entry = submissionFor(file, folder);
        if (file.isDir() && isGenerated(QDir(entry.path), isPupilsFolder)) {
            found.leftOut << entry.name;
        } else if (file.isDir() && file.isReadable() && !leadsBackTo(file, realPaths)) {
            addFolder(found, {.path = entry.path,
                              .namePrefix = entry.name + '/',
                              .owner = entry.owner,
                              .ownerPrefix = folder.ownerPrefix,
                              .realPathsAbove = realPaths});
        } else if (isProgram(file, files)) {
            found.programs << entry;
        } else {
            found.skipped << entry;
        }
    }
    const bool isEmpty = found.programs.size() + found.skipped.size() == countBefore;
    if (isPupilsFolder && isEmpty)
        found.skipped << Submission{.path = folder.path, .name = folder.namePrefix, .owner = folder.owner};
}

/// The path itself if it is a folder, or else the folder that holds it. The result ends with a slash.
QString nearestFolder(const QString& path) {
    const QFileInfo file(path);
    return QDir::cleanPath(file.isDir() ? path : file.path()) + '/';
}

} // namespace

Submissions findSubmissions(const QStringList& paths) {
    Submissions found;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const QString folder = nearestFolder(path);
        // Pupils from different folders may share a name, so each owner then starts with its folder.
        const bool allShareFolder = std::ranges::count(paths, folder, nearestFolder) == paths.size();
        const QString ownerPrefix = allShareFolder ? QString() : folder;
        const qsizetype firstNew = found.programs.size();
        if (file.isDir()) {
            addFolder(found, {.path = path,
                              .namePrefix = paths.size() == 1 ? QString() : folder,
                              .ownerPrefix = ownerPrefix});
        } else {
            found.programs << Submission{
                .path = path, .name = path, .owner = ownerPrefix + file.completeBaseName(), .isLoose = true};
        }
        std::ranges::sort(found.programs.begin() + firstNew, found.programs.end(), {},
                          [](const Submission& program) { return naturalKey(program.name); });
    }
    return found;
}

} // namespace lineup::app
