#include "judge/tools.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QVersionNumber>

namespace lineup::app {
namespace {

/// 17.0.9 for "corretto-17.0.9", and 312 for "Python312".
QVersionNumber versionIn(const QString& name) {
    static const QRegularExpression beforeNumber(R"(^\D*)");
    return QVersionNumber::fromString(QString(name).remove(beforeNumber));
}

/// Empty if it is only a stub, such as the one that leads to the Microsoft Store.
QString realPathOf(const QString& tool, const Toolchain& toolchain, Runner& runner) {
    const QStringList arguments = toolchain.locate + toolchain.probe;
    if (arguments.isEmpty())
        return tool;
    const ProcessResult run = runner.run({.words = QStringList(tool) + arguments}, {}, compilerLimits);
    if (!run.succeeded())
        return {};
    return toolchain.locate.isEmpty() ? tool : QString::fromUtf8(run.output).trimmed();
}

/// Empty if it is not there. Outside Windows, Mono runs an ".exe", so that file need not be executable.
QString toolIn(const QString& folder, const QString& name) {
    if (!name.endsWith(".exe"))
        return QStandardPaths::findExecutable(name, {folder});
    const QFileInfo file(QDir(folder), name);
    return file.isFile() ? file.absoluteFilePath() : QString();
}

QStringList foldersMatching(const QString& patterns) {
    QStringList folders;
    for (const QString& pattern : expandWords(patterns, {{"space", " "}})) {
        // A * stands for the folder of any version, and the highest comes first.
        if (!pattern.contains('*')) {
            folders << pattern;
            continue;
        }
        const QDir parent(pattern.section('*', 0, 0));
        QStringList versions = parent.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        std::ranges::sort(versions, std::greater(), versionIn);
        for (const QString& version : std::as_const(versions))
            folders << QDir::cleanPath(QString(pattern).replace('*', version));
    }
    return folders;
}

} // namespace

QStringList expandWords(const QString& pattern, const Placeholders& values) {
    static const QRegularExpression brace("[{}]");
    QStringList words = pattern.split(' ', Qt::SkipEmptyParts);
    for (QString& word : words) {
        QStringList parts = word.split(brace);
        // Every second part stood between braces, and so is a name.
        for (qsizetype i = 1; i < parts.size(); i += 2)
            parts[i] = values.value(parts[i], qEnvironmentVariable(qPrintable(parts[i])));
        word = parts.join("");
    }
    return words;
}

QStringList foldersToSearch(const Toolchain& toolchain) {
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    // A program that Finder starts does not have Homebrew's folders on its PATH.
    if (QSysInfo::productType() == "macos")
        folders << "/opt/homebrew/bin" << "/usr/local/bin";
    folders << foldersMatching(toolchain.folders);
    const QStringList last = foldersMatching(toolchain.lastFolders);
    folders.removeIf(
        [&](const QString& folder) { return last.contains(QDir::cleanPath(folder), Qt::CaseInsensitive); });
    return folders + last;
}

ProcessCommand compilerCommand(const QStringList& words, const QString& folder) {
    // MinGW finds its DLLs through the PATH, where another program may have ones of the same names.
    const QString path = QFileInfo(words[0]).path() + QDir::listSeparator() + qEnvironmentVariable("PATH");
    // MinGW reads TMP instead of TMPDIR, and needs its value to be ASCII, which "." always is.
    return {.words = words,
            .environment = {"TMPDIR=" + folder, "TMP=.", "PATH=" + path},
            .folder = GivenFolder{folder}};
}

QString findTool(const Toolchain& toolchain, Runner& runner) {
    const QStringList folders = foldersToSearch(toolchain);
    for (const QString& name : toolchain.tools) {
        for (const QString& folder : folders) {
            const QString found = toolIn(folder, name);
            QString path = found.isEmpty() ? found : realPathOf(found, toolchain, runner);
            if (!path.isEmpty())
                return path;
        }
    }
    return {};
}

} // namespace lineup::app
