#include "judge/submissions.h"

#include "io/reading.h"

#include <QDir>

namespace lineup::app {
namespace {

constexpr auto problemName =
    R"((?i:(?:task|problem|задача)[ _-]*[\p{L}\d]|path|highlights|dice|путь|подсветка|кубик|\p{L}))";

/// "A", "task 2" or "dice". A folder with such a name is no pupil.
bool isProblemName(const QString& name) {
    static const QRegularExpression whole(QRegularExpression::anchoredPattern(problemName));
    return name.contains(whole);
}

/// On a memory stick every file counts as executable, so this checks its first bytes too.
bool isExecutable(const QFileInfo& file) {
    const QByteArray start = readBytes(file.filePath(), 4);
    return file.isExecutable() && (start == "\177ELF" || start.startsWith("MZ") || start.startsWith("#!") ||
                                   start == "\xCF\xFA\xED\xFE");
}

/// Whether a tool made the folder. Some names say so only inside a pupil's folder.
bool isGenerated(const QDir& folder, bool isInsidePupilFolder) {
    static const QRegularExpression always(
        "^(venv|site-packages|node_modules|__pycache__|__MACOSX|CMakeFiles|cmake-build-.*)$");
    static const QRegularExpression inside("(?i)(?<!/src)/(bin|obj|out|build|target|debug|release|x64)$");
    const bool isMarked = (folder.exists("pyvenv.cfg") || folder.exists("CMakeCache.txt")) &&
                          !folder.exists("src") &&
                          std::ranges::none_of(folder.entryInfoList(), isSource, &QFileInfo::filePath);
    return isMarked || folder.dirName().contains(always) ||
           (isInsidePupilFolder && folder.path().contains(inside));
}

/// A link to such a folder would lead round in a circle.
bool leadsBackTo(const QFileInfo& folder, const QStringList& paths) {
    const QString real = folder.canonicalFilePath();
    const QString start = real.endsWith('/') ? real : real + '/';
    return std::ranges::any_of(paths, [&](const QString& path) { return (path + '/').startsWith(start); });
}

/// `folder` has no owner until the walk is in a pupil's folder. `above` has the real paths that led here.
void addFolder(Submissions& found, const Submission& folder, const QString& group, QStringList above) {
    static const QRegularExpression systemFile(R"((?i)^(\..*|~\$.*|Thumbs\.db|desktop\.ini)$)");
    const qsizetype countBefore = found.programs.size() + found.skipped.size();
    above << QFileInfo(folder.path).canonicalFilePath();
    const QFileInfoList entries = entriesOf(folder.path);
    QSet<QString> sources;
    for (const QFileInfo& file : entries)
        sources << (toolchainFor(file) ? file.completeBaseName() : QString());
    for (const QFileInfo& file : entries) {
        Submission entry{file.filePath(), folder.name + file.fileName(), folder.owner};
        if (file.fileName().contains(systemFile))
            continue;
        if (entry.owner.isEmpty() && !file.isDir())
            entry = {entry.path, entry.name, group + file.completeBaseName(), true};
        else if (entry.owner.isEmpty() && !isProblemName(file.fileName()))
            entry.owner = group + file.fileName();

        if (file.isDir() && isGenerated(QDir(entry.path), !folder.owner.isEmpty()))
            found.leftOut << entry.name;
        else if (file.isDir() && file.isReadable() && !leadsBackTo(file, above))
            addFolder(found, {entry.path, entry.name + '/', entry.owner}, group, above);
        else if (!file.isReadable() || toolchainFor(file) ||
                 (isExecutable(file) && !sources.contains(file.completeBaseName())))
            found.programs << entry;
        else
            found.skipped << entry;
    }
    if (!folder.owner.isEmpty() && found.programs.size() + found.skipped.size() == countBefore)
        found.skipped << folder;
}

void addWithImports(QMap<QString, QByteArray>& files, const QFileInfo& file) {
    static const QRegularExpression importLine(R"((?i)\b(import|from|include|require|uses)\b[^\n\0]*)");
    if (files.contains(file.canonicalFilePath()))
        return;
    const QByteArray bytes = files[file.canonicalFilePath()] = readBytes(file.filePath());
    QStringList names;
    for (const auto& line : importLine.globalMatch(QString::fromUtf8(bytes))) {
        names << line.captured().split(QRegularExpression("(*UCP)\\W+"), Qt::SkipEmptyParts);
        if (const QFileInfo quoted(file.dir(), line.captured().section(QRegularExpression("[\"']"), 1, 1));
            quoted.isFile())
            addWithImports(files, quoted);
    }
    for (const QFileInfo& other : entriesOf(file.isDir() ? file.filePath() : file.path())) {
        const bool isImported = file.isDir() || names.contains(other.baseName(), Qt::CaseInsensitive);
        if (isImported && other.fileName() != "__pycache__")
            addWithImports(files, other);
    }
}

/// A loose file's name, and what is left of it without each word that may name a problem.
QStringList aliasesOf(const Submission& file) {
    static const QRegularExpression problem(
        QString(R"([ _./-]*((?<!\p{L})%1|(?<=\p{Ll})\p{Lu})(?!\p{L}|.*/)[ _.-]*)").arg(problemName));
    QStringList aliases;
    for (const auto& word : problem.globalMatch(file.owner))
        aliases
            << (file.owner.first(word.capturedStart()) + ' ' + file.owner.mid(word.capturedEnd())).trimmed();
    return file.isLoose ? aliases << file.owner : QStringList();
}

bool belongToOnePupil(const QList<Submission>& files) {
    const auto areRivals = [](const Submission& a, const Submission& b) {
        return a.kind && a.kind == b.kind && a.owner != b.owner;
    };
    return std::ranges::find_first_of(files, files, areRivals) == files.end() &&
           std::ranges::any_of(files, [&](const Submission& file) { return file.owner != files[0].owner; });
}

} // namespace

Submissions findSubmissions(const QStringList& paths) {
    const auto folderOf = [](const QString& path) {
        return QDir::cleanPath(QFileInfo(path).isDir() ? path : QFileInfo(path).path()) + '/';
    };
    Submissions found;
    for (const QString& path : paths) {
        // Two folders may each have a pupil of the same name.
        const bool isOnlyFolder = std::ranges::count(paths, folderOf(path), folderOf) == paths.size();
        const QString group = isOnlyFolder ? QString() : folderOf(path);
        const qsizetype first = found.programs.size();
        if (QFileInfo(path).isDir())
            addFolder(found, {path, paths.size() == 1 ? "" : folderOf(path)}, group, {});
        else
            found.programs << Submission{path, path, group + QFileInfo(path).completeBaseName(), true};
        std::ranges::sort(found.programs.begin() + first, found.programs.end(), {},
                          [](const Submission& program) { return naturalKey(program.name); });
    }
    return found;
}

std::size_t fingerprintOf(const QString& path) {
    QMap<QString, QByteArray> files;
    addWithImports(files, QFileInfo(path));
    return qHashRange(files.cbegin(), files.cend());
}

QList<Pupil> pupilsOf(const Submissions& submissions) {
    const QList<Submission> files = submissions.programs + submissions.skipped;
    QHash<QString, QList<Submission>> namesakes;
    for (const Submission& file : files) {
        for (const QString& alias : aliasesOf(file))
            namesakes[alias] << file;
    }
    namesakes.removeIf([](const auto& group) { return !belongToOnePupil(group.value()); });
    QMap<QString, Pupil> pupils;
    for (int index = 0; index < files.size(); ++index) {
        QStringList names = aliasesOf(files[index]);
        names.removeIf([&](const QString& alias) { return !namesakes.contains(alias); });
        QString name = names.value(0, files[index].owner);
        if (name.isEmpty())
            name = QFileInfo(files[index].path).absoluteDir().dirName();
        Pupil& pupil = pupils[naturalKey(name)];
        pupil.name = name;
        if (index < submissions.programs.size())
            pupil.programs << index;
        else
            pupil.skipped << files[index].name;
    }
    return pupils.values();
}

} // namespace lineup::app
