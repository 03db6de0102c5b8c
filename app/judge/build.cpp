#include "judge/build.h"

#include "io/reading.h"
#include "io/writing.h"
#include "judge/java_classes.h"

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
        // Every second part stood between braces, and so is a name.
        for (qsizetype i = 1; i < parts.size(); i += 2)
            parts[i] = values.value(parts[i], qEnvironmentVariable(qPrintable(parts[i])));
        word = parts.join("");
    }
    return words;
}

/// The PATH, and then the folders where installers put the toolchain without adding it to the PATH.
QStringList foldersToSearch(const Toolchain& toolchain) {
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    for (const QString& pattern : expand(toolchain.folders, {})) {
        // The newest version comes first. The list has ".", so a pattern with no * is added too.
        const QDir parent(pattern.section('*', 0, 0));
        for (const QString& version : parent.entryList(QDir::Dirs | QDir::NoDotDot, QDir::Time))
            folders << QString(pattern).replace('*', version);
    }
    return folders;
}

/// A compiler's temporary files go in its folder, which is removed even if it is killed. TMP is for MinGW,
/// which needs a path in ASCII, and finds its DLLs through the PATH.
ProcessCommand compilerCommand(const QStringList& words, const QString& folder) {
    const QString path = qEnvironmentVariable("PATH") + QDir::listSeparator() + QFileInfo(words[0]).path();
    return {.words = words,
            .environment = {"TMPDIR=" + folder, "TMP=.", "PATH=" + path},
            .folder = GivenFolder{folder}};
}

/// Empty if none of the toolchain's tools is installed.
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

/// A pattern that a toolchain does not give is found nowhere.
bool isFoundIn(const std::optional<QRegularExpression>& pattern, const QString& text) {
    return pattern && text.contains(*pattern);
}

Placeholders placeholdersFor(const StressOptions& options, const QString& folder) {
    constexpr int largestStack = 1024;
    constexpr int javaYoungHeap = 16;
    constexpr PerKind<const char*> judges{
        {{Kind::Path, "BOJ"}, {Kind::Highlights, "ONLINE_JUDGE"}, {Kind::Dice, "BOJ"}}};
    const QFileInfo source(options.source.path);
    const int megabytes = options.limits.megabytes;
    const bool usesHeader = !options.headerFolder.isEmpty() && startsWithWholeLibrary(options.source);
    // The temporary folder's own name may not be ASCII. A runner's folders are two levels below it.
    const QDir workingFolder(QDir::tempPath() + "/any/any");
    return {{"source", source.absoluteFilePath()},
            {"origin", source.absolutePath()},
            {"suffix", source.suffix()},
            {"out", folder},
            {"outFromRun", workingFolder.relativeFilePath(folder)},
            {"headers", usesHeader ? workingFolder.relativeFilePath(options.headerFolder) : "."},
            {"judge", judges[options.kind]},
            {"heap", QString::number(megabytes + javaYoungHeap)},
            {"kb", QString::number(qint64{megabytes} << 10)},
            {"bytes", QString::number(std::min(megabytes, largestStack) << 20)},
            {"stack", QString::number(std::min(megabytes, largestStack))}};
}

QByteArray withoutByteOrderMark(const QByteArray& bytes) {
    const QByteArray mark = "\xEF\xBB\xBF";
    return bytes.startsWith(mark) ? bytes.sliced(mark.size()) : bytes;
}

/// Fills the build's folder. A copy of the source is away from stray files, and has a name that suits its
/// compiler.
std::optional<FileError> copyFiles(const Toolchain& toolchain, const Source& source, Placeholders& values) {
    const QDir folder(values["out"]);
    for (const QString& name : toolchain.support) {
        folder.mkpath(QFileInfo(name).path());
        if (auto error = writeInPlace(folder.filePath(name), readBytes(":/judge/" + name)))
            return error;
    }
    if (toolchain.copy.isEmpty() || isFoundIn(toolchain.inPlaceIf, QString::fromUtf8(source.bytes)))
        return std::nullopt;
    values["class"] = publicClassIn(source.bytes);
    values["source"] = expand(toolchain.copy, values).front();
    return writeInPlace(folder.filePath(values["source"]), withoutByteOrderMark(source.bytes));
}

/// The toolchain's dialects, in the order in which to try them on this source.
QList<Dialect> dialectsFor(const Toolchain& toolchain, const Source& source) {
    const QString nameAndText = source.name() + '\n' + QString::fromUtf8(source.bytes);
    QList<Dialect> dialects;
    for (const Dialect& dialect : toolchain.dialects) {
        if (isFoundIn(dialect.firstIf, nameAndText))
            dialects.prepend(dialect);
        else
            dialects.append(dialect);
    }
    return dialects;
}

/// How well a dialect's errors describe the source. The least is the best, and earlier members count first.
struct ErrorRank {
    bool isDialectUnknown = false; ///< The compiler refused the dialect itself.
    bool namesNoLine = false;
    qsizetype errorCount = 0;

    auto operator<=>(const ErrorRank&) const = default;
};

ErrorRank rankOf(const CompileError& error) {
    static const QRegularExpression unknownDialect("option .-std=");
    return {.isDialectUnknown = error.output.contains(unknownDialect),
            .namesNoLine = error.diagnosis.line == 0,
            .errorCount = error.output.count("error", Qt::CaseInsensitive)};
}

/// Uses the first dialect that compiles. If none does, the one with the fewest errors has the true ones.
/// The program has no command yet.
BuildResult compile(const Toolchain& toolchain, const QList<Dialect>& dialects, const StressOptions& options,
                    const Placeholders& values, Runner& runner) {
    QList<CompileError> errors;
    for (const Dialect& dialect : dialects) {
        const QStringList words = expand(toolchain.build + ' ' + dialect.flags, values);
        const ProcessResult run = runner.run(compilerCommand(words, values["out"]), {}, compilerLimits);
        if (run.succeeded()) {
            return Program{.command = {},
                           .limits = options.limits,
                           .source = options.source,
                           .builtPath = values["source"],
                           .language = dialect.name,
                           .flags = dialect.flags,
                           .toolchain = toolchain};
        }
        const QString output =
            decodeOutput(run.errors + run.output).replace(values["source"], options.source.name());
        if (run.end == supervisor::End::NotStarted)
            return StartError{.cause = StartError::Cause::SystemError, .detail = output};
        errors << CompileError{.output = output, .diagnosis = diagnose("build", output, options.source)};
        if (run.end != supervisor::End::Exited || isFoundIn(toolchain.finalIf, output))
            break;
    }
    return std::ranges::min(errors, {}, rankOf);
}

StartError missingTool(const Toolchain& toolchain, const QString& tool) {
    return {.cause = StartError::Cause::MissingTool,
            .detail = tool,
            .package = QSysInfo::kernelType() == "linux" ? toolchain.package : toolchain.product};
}

BuildResult buildSource(const Toolchain& toolchain, const QList<Dialect>& dialects,
                        const StressOptions& options, const QDir& folder, Runner& runner) {
    Placeholders values = placeholdersFor(options, folder.path());
    values["tool"] = findTool(toolchain, runner);
    if (values["tool"].isEmpty())
        return missingTool(toolchain, toolchain.tools.front());
    if (const auto error = copyFiles(toolchain, options.source, values))
        return StartError{.cause = StartError::Cause::SystemError, .detail = error->detail};
    BuildResult result = compile(toolchain, dialects, options, values, runner);
    auto* program = std::get_if<Program>(&result);
    if (!program)
        return result;

    values["class"] = mainClassIn(folder, values["class"]);
    values["path"] = folder.filePath(values["source"]);
    QStringList words = expand(toolchain.run, values) + options.command.mid(1);
    const QString runtime = words.front();
    if (QFileInfo(runtime).isRelative()) {
        const QStringList besideTool{QFileInfo(values["tool"]).canonicalPath()};
        words.front() = QStandardPaths::findExecutable(runtime, besideTool + foldersToSearch(toolchain));
        if (words.front().isEmpty())
            return missingTool(toolchain, runtime);
    }
    program->command = {.words = words, .environment = expand(toolchain.environment, values)};
    program->limits.megabytes += toolchain.runtimeMegabytes;
    return result;
}

/// For an executable file or a command, which needs no build.
BuildResult findProgram(const StressOptions& options) {
    const QString name = options.command.value(0);
    const QFileInfo file(name);
    // On Windows, the search also adds a missing ".exe".
    QString path = QStandardPaths::findExecutable(file.fileName(), {file.absolutePath()});
    if (path.isEmpty())
        path = QStandardPaths::findExecutable(name);
    if (path.isEmpty())
        return StartError{file.exists() ? StartError::Cause::NotRunnable : StartError::Cause::NotFound};

    ProcessCommand command{.words = QStringList(path) + options.command.mid(1), .folder = CurrentFolder()};
    // One graded program must not be able to affect another.
    if (options.mode == RunMode::Score)
        command.folder = FreshFolder();
    return Program{.command = command, .limits = options.limits, .source = options.source};
}

/// Run-time checks make a program several times slower and larger.
Limits limitsWithChecks(Limits plain) {
    return {.time = (5 * plain.time) + std::chrono::seconds(2), .megabytes = (4 * plain.megabytes) + 512};
}

} // namespace

BuildResult build(const StressOptions& options, Runner& runner) {
    if (const auto setupError = runner.setupError())
        return StartError{.cause = StartError::Cause::SystemError, .detail = *setupError};
    const QFileInfo file(options.command.value(0));
    const auto toolchain = toolchainFor(file);
    // An executable can be run without being read.
    const bool mustBeRead = toolchain || file.isDir();
    if (mustBeRead && !file.isReadable())
        return StartError{.cause = StartError::Cause::SystemError, .detail = describeErrno(EACCES)};
    if (!toolchain)
        return findProgram(options);
    return buildSource(*toolchain, dialectsFor(*toolchain, options.source), options,
                       runner.makeFolder("plain"), runner);
}

std::optional<Program> buildChecked(const Program& plain, const StressOptions& options, Runner& runner) {
    const Toolchain& toolchain = plain.toolchain;
    if (toolchain.checks.isEmpty())
        return std::nullopt;
    QString flags = plain.flags + ' ' + toolchain.checks;
    // A precompiled header must come before any other.
    if (startsWithWholeLibrary(plain.source))
        flags += " -include bits/stdc++.h";
    const QList<Dialect> dialects{{.flags = flags + ' ' + toolchain.checksIfTheyCompile}, {.flags = flags}};
    auto built = buildSource(toolchain, dialects, options, runner.makeFolder("checked"), runner);
    auto* checked = std::get_if<Program>(&built);
    if (!checked)
        return std::nullopt;
    checked->command.files = plain.command.files;
    checked->limits = limitsWithChecks(plain.limits);
    return *checked;
}

bool startsWithWholeLibrary(const Source& source) {
    // Only white space and comments may come before the include.
    static const QRegularExpression start(
        R"(\A(?:\s|//.*[^\\]\n|/\*(?>[\s\S]*?\*/))*+#\s*include\s*<bits/stdc\+\+\.h>)");
    return QString::fromUtf8(source.bytes).contains(start);
}

/// GCC tries each file in the folder stdc++.h.gch. If none suits its flags, or the header is included again,
/// it reads the stdc++.h beside that folder, which leads on to the real one.
void precompileHeader(const StressOptions& options, BuildType type, const CancelCheck& isCancelled) {
    const auto toolchain = toolchainFor(QFileInfo(options.source.path));
    if (options.headerFolder.isEmpty() || !toolchain || toolchain->precompile.isEmpty())
        return;
    const QString name = type == BuildType::Checked ? "checked" : "plain";
    const QString header = options.headerFolder + "/bits/stdc++.h";
    const QDir precompiled(header + ".gch");
    if (precompiled.exists(name))
        return;
    QDir().mkpath(precompiled.path());
    if (saveFile(header, "#include_next <bits/stdc++.h>\n").has_value())
        return;

    QStringList pattern{toolchain->precompile, toolchain->dialects.front().flags};
    if (type == BuildType::Checked)
        pattern << toolchain->checks;
    pattern << "bits/stdc++.h" << "-o" << name;
    Runner runner(isCancelled);
    const QStringList words = expand(pattern.join(' '), {{"tool", findTool(*toolchain, runner)}});
    const ProcessResult run = runner.run(compilerCommand(words, options.headerFolder), {}, compilerLimits);
    // The result is moved into place only once it is whole, since a build may start at any time.
    if (run.succeeded())
        QFile::rename(options.headerFolder + '/' + name, precompiled.filePath(name));
}

} // namespace lineup::app
