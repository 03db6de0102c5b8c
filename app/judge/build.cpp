#include "judge/build.h"

#include "io/decoder.h"
#include "io/reading.h"
#include "io/writing.h"
#include "judge/languages.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>

namespace lineup::app {
namespace {

constexpr Limits compilerLimits{std::chrono::minutes(2), 4096};

/// What stands for each {name} in a toolchain's commands.
using Placeholders = QHash<QString, QString>;

/// The words are split before they are filled in, so a file's name is never read as part of a command.
QStringList expand(const QString& pattern, const Placeholders& values) {
    static const QRegularExpression brace("[{}]");
    QStringList words = pattern.split(' ', Qt::SkipEmptyParts);
    for (QString& word : words) {
        QStringList parts = word.split(brace);
        for (qsizetype i = 1; i < parts.size(); i += 2)
            parts[i] = values.value(parts[i]);
        word = parts.join("");
    }
    return words;
}

QString findTool(const Toolchain& toolchain, Runner& runner) {
    for (const QString& name : toolchain.tools) {
        QString path = QStandardPaths::findExecutable(name);
        if (!path.isEmpty() && !toolchain.locate.isEmpty()) {
            const ProcessResult run =
                runner.run({QStringList(path) + toolchain.locate.split(' ')}, {}, compilerLimits);
            path = run.succeeded() ? QString::fromUtf8(run.output).trimmed() : QString();
        }
        if (!path.isEmpty())
            return path;
    }
    return {};
}

/// Java wants a public class in a file of the same name.
QString publicClassIn(const QByteArray& source) {
    static const QRegularExpression commentOrString(
        R"(//[^\n]*|/\*[\s\S]*?\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\])')");
    static const QRegularExpression body(R"(\{([^{}]++|(?R))*\})");
    static const QRegularExpression heading(R"(\bpublic\s+(?:\w+\s+)*?class\s+([\w$]+))",
                                            QRegularExpression::UseUnicodePropertiesOption);
    const auto match =
        heading.match(QString::fromUtf8(source).replace(commentOrString, " ").replace(body, " "));
    return match.hasMatch() ? match.captured(1) : "Main";
}

/// The compiled class that has a main method, with its package.
QString mainClassIn(const QDir& folder, const QString& likeliest) {
    QString found = likeliest;
    for (QDirIterator files(folder.path(), {"*.class"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file(files.next());
        if (!readBytes(file.filePath()).contains("\4main"))
            continue;
        found = folder.relativeFilePath(file.filePath()).section('.', 0, -2).replace('/', '.');
        if (file.baseName() == likeliest)
            break;
    }
    return found;
}

Placeholders placeholdersFor(const QFileInfo& source, const QString& folder, int megabytes) {
    constexpr int largestJavaStack = 1024;
    constexpr int largestLinkedStack = 1024;
    return {{"source", source.absoluteFilePath()},
            {"origin", source.absolutePath()},
            {"out", folder},
            {"mb", QString::number(megabytes)},
            {"kb", QString::number(qint64{megabytes} << 10)},
            {"bytes", QString::number(std::min(megabytes, largestLinkedStack) << 20)},
            {"stack", QString::number(std::min(megabytes, largestJavaStack))}};
}

/// The dialect that compiles or, if none does, what the compiler said about the first.
std::variant<Toolchain::Dialect, ProcessResult> compile(const Toolchain& toolchain,
                                                        const QList<Toolchain::Dialect>& dialects,
                                                        const Placeholders& values, Runner& runner) {
    // The compiler's temporary files are then removed with the folder, even if it is killed.
    const QStringList environment = expand("TMPDIR={out} TMP={out} TEMP={out}", values);
    std::optional<ProcessResult> first;
    for (const Toolchain::Dialect& dialect : dialects) {
        const ProcessResult run =
            runner.run({expand(toolchain.build + ' ' + dialect.flags, values), environment, values["out"]},
                       {}, compilerLimits);
        if (run.succeeded())
            return dialect;
        first = first.value_or(run);
        if (run.end != supervisor::End::Exited)
            break;
    }
    return *first;
}

BuildResult buildSource(const Toolchain& toolchain, const QStringList& words,
                        const QList<Toolchain::Dialect>& dialects, const QDir& folder, Limits limits,
                        Runner& runner) {
    using enum StartError::Cause;
    const QFileInfo source(words.front());

    Placeholders values = placeholdersFor(source, folder.path(), limits.megabytes);
    values["tool"] = findTool(toolchain, runner);
    if (values["tool"].isEmpty())
        return StartError{MissingTool, toolchain.tools.front(), toolchain.package};
    if (!toolchain.copy.isEmpty()) {
        QByteArray text = readBytes(source.filePath());
        text.remove(0, text.startsWith("\xEF\xBB\xBF") ? 3 : 0);
        if (toolchain.copy.contains("{class}"))
            values["class"] = publicClassIn(text);
        values["source"] = expand(toolchain.copy, values).front();
        if (const auto error = saveFile(folder.filePath(values["source"]), text))
            return StartError{SystemError, error->detail};
    }

    const auto result = compile(toolchain, dialects, values, runner);
    if (const auto* failed = std::get_if<ProcessResult>(&result)) {
        const QString output =
            decodeOutput(failed->errors + failed->output).replace(values["source"], source.fileName());
        if (failed->end == supervisor::End::NotStarted)
            return StartError{SystemError, output};
        return CompileError{output};
    }

    if (toolchain.run.contains("{class}"))
        values["class"] = mainClassIn(folder, values["class"]);
    QStringList command = expand(toolchain.run, values) + words.mid(1);
    if (const QString runtime = command.front(); QFileInfo(runtime).isRelative()) {
        command.front() = QStandardPaths::findExecutable(runtime);
        if (command.front().isEmpty())
            return StartError{MissingTool, runtime, toolchain.package};
    }
    const auto& dialect = std::get<Toolchain::Dialect>(result);
    return Program{{command},
                   dialect.name,
                   values["source"],
                   toolchain.checks.isEmpty() ? QString() : dialect.flags + ' ' + toolchain.checks};
}

} // namespace

BuildResult build(const QStringList& words, Limits limits, Runner& runner) {
    if (const auto setupError = runner.setupError())
        return StartError{StartError::Cause::SystemError, *setupError};
    const QFileInfo file(words.value(0));
    if (const Toolchain* toolchain = toolchainFor(file))
        return buildSource(*toolchain, words, toolchain->dialects, runner.makeFolder("plain"), limits,
                           runner);
    const QString path = file.isFile() && file.isExecutable()
                             ? file.absoluteFilePath()
                             : QStandardPaths::findExecutable(words.value(0));
    if (path.isEmpty())
        return StartError{file.exists() ? StartError::Cause::NotRunnable : StartError::Cause::NotFound};
    return Program{{.words = QStringList(path) + words.mid(1), .folder = QString()}};
}

std::optional<Program> buildChecked(const Program& plain, const QStringList& words, Limits limits,
                                    Runner& runner) {
    const Toolchain* toolchain = toolchainFor(QFileInfo(words.front()));
    if (!toolchain)
        return std::nullopt;
    const QDir folder(runner.makeFolder("checked"));
    QList<Toolchain::Dialect> dialects{{{}, plain.checkedFlags}};
    if (!toolchain->checksHeader.isEmpty() && !saveFile(folder.filePath("checks.h"), toolchain->checksHeader))
        dialects.prepend({{}, plain.checkedFlags + " -include checks.h"});
    auto built = buildSource(*toolchain, words, dialects, folder, limits, runner);
    auto* checked = std::get_if<Program>(&built);
    if (!checked)
        return std::nullopt;
    checked->command.files = plain.command.files;
    return *checked;
}

} // namespace lineup::app
