#include "judge/tools.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace lineup::app {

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
    for (const QString& pattern : expandWords(toolchain.folders, {})) {
        // A * stands for the folder of any version, and the newest comes first.
        if (!pattern.contains('*')) {
            folders << pattern;
            continue;
        }
        const QDir parent(pattern.section('*', 0, 0));
        for (const QString& version : parent.entryList(QDir::Dirs | QDir::NoDotDot, QDir::Time))
            folders << QString(pattern).replace('*', version);
    }
    return folders;
}

ProcessCommand compilerCommand(const QStringList& words, const QString& folder) {
    // MinGW finds its DLLs through the PATH.
    const QString path = qEnvironmentVariable("PATH") + QDir::listSeparator() + QFileInfo(words[0]).path();
    // MinGW reads TMP instead of TMPDIR, and needs its value to be ASCII, which "." always is.
    return {.words = words,
            .environment = {"TMPDIR=" + folder, "TMP=.", "PATH=" + path},
            .folder = GivenFolder{folder}};
}

QString findTool(const Toolchain& toolchain, Runner& runner) {
    for (const QString& name : toolchain.tools) {
        QString path = QStandardPaths::findExecutable(name, foldersToSearch(toolchain));
        if (!path.isEmpty() && !toolchain.locate.isEmpty()) {
            const ProcessResult run =
                runner.run({.words = QStringList(path) + toolchain.locate}, {}, compilerLimits);
            path = run.succeeded() ? QString::fromUtf8(run.output).trimmed() : QString();
        }
        if (!path.isEmpty())
            return path;
    }
    return {};
}

} // namespace lineup::app
