#include "judge/submissions.h"

#include "io/digest.h"
#include "io/reading.h"
#include "judge/file_names.h"
#include "judge/imports.h"
#include "judge/languages.h"
#include "judge/left_out.h"
#include "judge/problem_guesser.h"

namespace lineup::app {
namespace {

/// On a memory stick every file counts as executable, so this checks its first bytes too.
bool isExecutable(const QFileInfo& file) {
    const QByteArray start = readBytes(file.filePath(), 4);
    const bool isScript = start.startsWith("#!");
    const bool isForLinux = start == "\177ELF";
    const bool isForWindows = start.startsWith("MZ");
    const bool isForMacos = start == "\xCF\xFA\xED\xFE";
    return file.isExecutable() && (isScript || isForLinux || isForWindows || isForMacos);
}

Submission::Type typeOfSubmission(const QFileInfo& file) {
    if (!file.isReadable())
        return Submission::Type::Unreadable;
    if (isSource(file.filePath()))
        return Submission::Type::Source;
    if (isExecutable(file))
        return Submission::Type::Executable;
    return isArchiveName(file.fileName()) ? Submission::Type::Archive : Submission::Type::Document;
}

/// Whether the folder, with links resolved, is or contains one of the paths. Searching it would never end.
bool leadsBackTo(const QFileInfo& folder, const QStringList& paths) {
    const QString real = folder.canonicalFilePath();
    const QString start = real.endsWith('/') ? real : real + '/';
    return std::ranges::any_of(paths, [&](const QString& path) { return (path + '/').startsWith(start); });
}

/// A folder that is being searched for programs.
struct SearchedFolder {
    QString path{};
    QString namePrefix{}; ///< What `Submission::name` has before the inner path.
    QString innerPath{};  ///< Empty for the folder that was given. Otherwise it ends with a slash.
    QString classLabel{};
    QStringList realPathsAbove{};

    Submission submissionAt(const QString& fileName, Submission::Type type) const {
        return {.path = fileName.isEmpty() ? path + '/' : QDir(path).filePath(fileName),
                .name = namePrefix + innerPath + fileName,
                .innerPath = innerPath + fileName,
                .classLabel = classLabel,
                .type = type};
    }
};

bool isLeftOut(const QFileInfo& file, const SearchedFolder& parent) {
    const bool isAtTop = parent.innerPath.isEmpty();
    if (file.isDir())
        return isGeneratedFolder(QDir(file.filePath()), isAtTop);
    return isAccessory(file) || isCoachsOwn(file, isAtTop);
}

void addFolder(Submissions& found, const SearchedFolder& folder, const CancelCheck& isCancelled) {
    const qsizetype countBefore = found.files.size();
    SearchedFolder subfolder = folder;
    subfolder.realPathsAbove << QFileInfo(folder.path).canonicalFilePath();
    for (const QFileInfo& file : entriesOf(folder.path)) {
        if (isSystemFile(file) || isCancelled() || (file.isReadable() && isMarksOrFeedback(file)))
            continue;
        if (file.isReadable() && isLeftOut(file, folder)) {
            found.leftOut << folder.namePrefix + folder.innerPath + file.fileName();
        } else if (!file.isDir() || !file.isReadable()) {
            found.files << folder.submissionAt(file.fileName(), typeOfSubmission(file));
        } else if (!leadsBackTo(file, subfolder.realPathsAbove)) {
            subfolder.path = file.filePath();
            subfolder.innerPath = folder.innerPath + file.fileName() + '/';
            addFolder(found, subfolder, isCancelled);
        }
    }
    if (found.files.size() == countBefore && !folder.innerPath.isEmpty())
        found.files << folder.submissionAt({}, Submission::Type::EmptyFolder);
}

/// The path itself if it is a folder, or else the folder that holds it. The result ends with a slash.
QString nearestFolder(const QString& path) {
    const QFileInfo file(path);
    return QDir::cleanPath(file.isDir() ? path : file.path()) + '/';
}

void readContents(QList<Submission>& files, const CancelCheck& isCancelled) {
    QHash<QString, QString> sourcesByRealPath;
    for (const Submission& file : std::as_const(files)) {
        if (file.type == Submission::Type::Source)
            sourcesByRealPath.insert(QFileInfo(file.path).canonicalFilePath(), file.name);
    }
    ImportFinder finder;
    for (Submission& file : files) {
        if (isCancelled())
            return;
        const QByteArray bytes = readBytes(file.path);
        file.saved = QFileInfo(file.path).lastModified();
        file.digest = bytes.trimmed().isEmpty() ? QString() : digestOf(bytes);
        file.fingerprint = file.digest;
        if (!bytes.contains('\0'))
            file.mentions = kindMentionedIn(QString::fromUtf8(bytes));
        if (file.type != Submission::Type::Source)
            continue;
        const QStringList used = finder.filesOf(file.path);
        file.fingerprint = fingerprintOf(used);
        for (const QString& imported : used.mid(1)) {
            if (sourcesByRealPath.contains(imported))
                file.imports << sourcesByRealPath.value(imported);
        }
        file.imports.sort();
    }
}

} // namespace

Submissions findSubmissions(const QStringList& paths, const CancelCheck& isCancelled) {
    QStringList distinct = paths;
    distinct.removeDuplicates();
    Submissions found;
    for (const QString& path : std::as_const(distinct)) {
        const QFileInfo file(path);
        const QString folder = nearestFolder(path);
        const bool allShareFolder = std::ranges::count(distinct, folder, nearestFolder) == distinct.size();
        const QString classLabel = allShareFolder ? QString() : folder;
        const qsizetype firstNew = found.files.size();
        if (file.isDir()) {
            addFolder(found,
                      {.path = path,
                       .namePrefix = distinct.size() == 1 ? QString() : folder,
                       .classLabel = classLabel},
                      isCancelled);
        } else {
            const bool isSourceFile = isSource(file.filePath());
            found.files << Submission{.path = path,
                                      .name = path,
                                      .innerPath = file.fileName(),
                                      .classLabel = classLabel,
                                      .type = isSourceFile ? Submission::Type::Source
                                                           : Submission::Type::Executable};
        }
        std::ranges::sort(found.files.begin() + firstNew, found.files.end(), {},
                          [](const Submission& one) { return naturalKey(one.name); });
    }
    readContents(found.files, isCancelled);
    return found;
}

} // namespace lineup::app
