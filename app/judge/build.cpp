#include "judge/build.h"

#include "io/reading.h"
#include "io/writing.h"
#include "judge/imports.h"
#include "judge/java_classes.h"
#include "judge/tools.h"

#include <QStandardPaths>

namespace lineup::app {
namespace {

/// False if the toolchain has no such pattern.
bool isFoundIn(const std::optional<QRegularExpression>& pattern, const QString& text) {
    return pattern && text.contains(*pattern);
}

/// The path as seen from a folder of any runner's, which is in the system's temporary folder. The result
/// leaves out that folder's name, which may not be ASCII.
QString relativeTo(const QString& runnersFolder, const QString& path) {
    return QDir(QDir::tempPath() + "/runner/" + runnersFolder).relativeFilePath(path);
}

/// Copies the source, and all that it imports but for the hidden files, into the folder. They keep their
/// places relative to each other. Returns the path of the source's copy, or nothing if the copying fails.
std::optional<QString> copyWithoutHidden(const StressOptions& options, const QString& folder) {
    const auto pathOfCopy = [&](QString path) { return QDir::cleanPath(folder + '/' + path.remove(':')); };
    QStringList files = ImportFinder().filesOf(options.source.path);
    if (files.isEmpty())
        return std::nullopt;
    for (const QString& hidden : options.hidden)
        files.removeAll(QFileInfo(hidden).canonicalFilePath());
    for (const QString& file : std::as_const(files)) {
        QDir().mkpath(QFileInfo(pathOfCopy(file)).path());
        if (writeInPlace(pathOfCopy(file), readBytes(file)))
            return std::nullopt;
    }
    return pathOfCopy(files.front());
}

Placeholders placeholdersFor(const StressOptions& options, const QFileInfo& source, const QString& folder) {
    constexpr int maxStackMegabytes = 1024;
    constexpr qint64 kilobytesPerMegabyte = 1024;
    constexpr qint64 bytesPerMegabyte = 1024 * kilobytesPerMegabyte;
    constexpr int javaYoungHeapMegabytes = 16;
    constexpr PerKind<const char*> judgeMacros{
        {{Kind::Path, "BOJ"}, {Kind::Highlights, "ONLINE_JUDGE"}, {Kind::Dice, "BOJ"}}};
    const int megabytes = options.limits.megabytes;
    const bool usesHeader = !options.headerFolder.isEmpty() && startsWithWholeLibrary(options.source);
    const qint64 stackMegabytes = std::min(megabytes, maxStackMegabytes);
    return {{"source", source.absoluteFilePath()},
            {"origin", source.absolutePath()},
            {"suffix", source.suffix()},
            {"out", folder},
            {"outFromRun", relativeTo(Runner::freshFolder, folder)},
            {"headers", usesHeader ? relativeTo("build", options.headerFolder) : "."},
            {"judge", judgeMacros[options.kind]},
            {"heap", QString::number(megabytes + javaYoungHeapMegabytes)},
            {"kb", QString::number(megabytes * kilobytesPerMegabyte)},
            {"bytes", QString::number(stackMegabytes * bytesPerMegabyte)},
            {"stack", QString::number(stackMegabytes)}};
}

QByteArray withoutByteOrderMark(const QByteArray& bytes) {
    const QByteArray mark = "\xEF\xBB\xBF";
    return bytes.startsWith(mark) ? bytes.sliced(mark.size()) : bytes;
}

/// Copies the files that the toolchain needs beside the source, from Lineup's resources.
std::optional<FileError> copySupportFiles(const Toolchain& toolchain, const QDir& folder) {
    for (const QString& name : toolchain.support) {
        folder.mkpath(QFileInfo(name).path());
        if (auto error = writeInPlace(folder.filePath(name), readBytes(":/judge/" + name)))
            return error;
    }
    return std::nullopt;
}

/// Whether to compile a copy of the source. A copy is away from stray files, and has a name that suits the
/// compiler.
bool needsCopy(const Toolchain& toolchain, const Source& source) {
    return !toolchain.copy.isEmpty() && !isFoundIn(toolchain.inPlaceIf, QString::fromUtf8(source.bytes));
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

/// Builds with the first dialect that compiles, and leaves `Program::command` for the caller to fill in.
/// If no dialect compiles, returns the errors that describe the source best: see `ErrorRank`.
BuildResult compile(const Toolchain& toolchain, const QList<Dialect>& dialects, const StressOptions& options,
                    const Placeholders& values, Runner& runner) {
    QList<CompileError> errors;
    for (const Dialect& dialect : dialects) {
        const QStringList words = expandWords(toolchain.build + ' ' + dialect.flags, values);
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
    const bool hasPackage = QSysInfo::kernelType() == "linux" && !toolchain.package.isEmpty();
    return {.cause = StartError::Cause::MissingTool,
            .detail = tool,
            .package = hasPackage ? toolchain.package : toolchain.product,
            .isDebianPackage = hasPackage};
}

BuildResult buildSource(const Toolchain& toolchain, const QList<Dialect>& dialects,
                        const StressOptions& options, const QDir& folder, Runner& runner) {
    const std::optional<QString> source = options.hidden.isEmpty()
                                              ? options.source.path
                                              : copyWithoutHidden(options, folder.filePath("origin"));
    if (!source)
        return StartError{.cause = StartError::Cause::SystemError, .detail = describeErrno(EIO)};
    Placeholders values = placeholdersFor(options, QFileInfo(*source), folder.path());
    values["tool"] = findTool(toolchain, runner);
    if (values["tool"].isEmpty())
        return missingTool(toolchain, toolchain.tools.front());
    if (!toolchain.runtime.isEmpty()) {
        const QStringList besideTool{QFileInfo(values["tool"]).canonicalPath()};
        values["runtime"] =
            QStandardPaths::findExecutable(toolchain.runtime, besideTool + foldersToSearch(toolchain));
        if (values["runtime"].isEmpty())
            return missingTool(toolchain, toolchain.runtime);
    }
    if (const auto error = copySupportFiles(toolchain, folder))
        return StartError{.cause = StartError::Cause::SystemError, .detail = error->detail};
    if (needsCopy(toolchain, options.source)) {
        values["class"] = publicClassIn(options.source.bytes);
        values["source"] = expandWords(toolchain.copy, values).front();
        const QByteArray bytes = withoutByteOrderMark(options.source.bytes);
        if (const auto error = writeInPlace(folder.filePath(values["source"]), bytes))
            return StartError{.cause = StartError::Cause::SystemError, .detail = error->detail};
    }
    BuildResult result = compile(toolchain, dialects, options, values, runner);
    auto* program = std::get_if<Program>(&result);
    if (!program)
        return result;

    values["class"] = mainClassIn(folder, values["class"]);
    values["path"] = folder.filePath(values["source"]);
    program->command = {.words = expandWords(toolchain.run, values) + options.command.mid(1),
                        .environment = expandWords(toolchain.environment, values)};
    program->limits.megabytes += toolchain.runtimeMegabytes;
    return result;
}

/// Builds with the first toolchain that can. If none can, the failure is that of one which the source shows
/// it needs, or else of the first that is installed.
BuildResult buildWithAny(QList<Toolchain> toolchains, const StressOptions& options, Runner& runner) {
    const auto isNeeded = [&](const Toolchain& toolchain) {
        return isFoundIn(toolchain.neededIf, QString::fromUtf8(options.source.bytes));
    };
    if (const auto needed = std::ranges::find_if(toolchains, isNeeded); needed != toolchains.end())
        std::iter_swap(toolchains.begin(), needed);
    QList<BuildResult> failures;
    for (const Toolchain& toolchain : std::as_const(toolchains)) {
        BuildResult result = buildSource(toolchain, dialectsFor(toolchain, options.source), options,
                                         runner.makeFolder("plain"), runner);
        if (std::holds_alternative<Program>(result))
            return result;
        failures << result;
    }
    const auto isCompileError = [](const BuildResult& failure) {
        return std::holds_alternative<CompileError>(failure);
    };
    const auto compileError = std::ranges::find_if(failures, isCompileError);
    if (compileError == failures.end())
        return failures.front();
    if (!isNeeded(toolchains.front()))
        return *compileError;
    if (auto* missing = std::get_if<StartError>(&failures.front()))
        missing->line = std::get<CompileError>(*compileError).diagnosis.line;
    return failures.front();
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
    const QList<Toolchain> toolchains = toolchainsFor(file);
    // An executable can be run without being read.
    const bool mustBeRead = !toolchains.isEmpty() || file.isDir();
    if (mustBeRead && !file.isReadable())
        return StartError{.cause = StartError::Cause::SystemError, .detail = describeErrno(EACCES)};
    return toolchains.isEmpty() ? findProgram(options) : buildWithAny(toolchains, options, runner);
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

} // namespace lineup::app
