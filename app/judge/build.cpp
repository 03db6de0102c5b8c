#include "judge/build.h"

#include "io/reading.h"
#include "io/writing.h"

#include <QDirIterator>
#include <QJsonArray>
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
            parts[i] = values.value(parts[i], qEnvironmentVariable(qPrintable(parts[i])));
        word = parts.join("");
    }
    return words;
}

/// The PATH, and then the folders where installers put the toolchain without adding it to the PATH.
QStringList foldersToSearch(const Toolchain& toolchain) {
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    for (const QString& pattern : expand(toolchain.text("folders"), {})) {
        // The newest version comes first. The list has ".", so a pattern with no * is added too.
        for (const QString& version :
             QDir(pattern.section('*', 0, 0)).entryList(QDir::Dirs | QDir::NoDotDot, QDir::Time))
            folders << QString(pattern).replace('*', version);
    }
    return folders;
}

/// A compiler's temporary files go in its folder, which is removed even if it is killed. TMP is for MinGW,
/// which needs a path in ASCII, and finds its DLLs through the PATH.
ProcessCommand compilerCommand(const QStringList& words, const QString& folder) {
    const QString path = qEnvironmentVariable("PATH") + QDir::listSeparator() + QFileInfo(words[0]).path();
    return {words, {"TMPDIR=" + folder, "TMP=.", "PATH=" + path}, folder};
}

QString findTool(const Toolchain& toolchain, Runner& runner) {
    for (const QString& name : toolchain.words("tools")) {
        QString path = QStandardPaths::findExecutable(name, foldersToSearch(toolchain));
        if (!path.isEmpty() && toolchain.row.contains("locate")) {
            const ProcessResult run =
                runner.run({QStringList(path) + toolchain.words("locate")}, {}, compilerLimits);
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

/// Fills the build's folder. A copy of the source is away from stray files, and has a name that suits its
/// compiler.
std::optional<FileError> copyFiles(const Toolchain& toolchain, const Source& source, Placeholders& values) {
    const QDir folder(values["out"]);
    for (const QString& name : toolchain.words("support")) {
        folder.mkpath(QFileInfo(name).path());
        if (auto error = writeInPlace(folder.filePath(name), readBytes(":/judge/" + name)))
            return error;
    }
    if (!toolchain.row.contains("copy") || toolchain.finds("inPlaceIf", QString::fromUtf8(source.bytes)))
        return std::nullopt;
    values["class"] = publicClassIn(source.bytes);
    values["source"] = expand(toolchain.text("copy"), values).front();
    return writeInPlace(folder.filePath(values["source"]),
                        source.bytes.mid(source.bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0));
}

struct Dialect {
    QString name;
    QString flags;
};

QList<Dialect> dialectsFor(const Toolchain& toolchain, const Source& source) {
    QList<Dialect> dialects;
    const QString text = source.name() + '\n' + QString::fromUtf8(source.bytes);
    const QJsonArray rows = toolchain.row["dialects"].toArray();
    for (const QJsonValue row : rows) {
        const bool isFirst = Toolchain{row.toObject()}.finds("firstIf", text);
        dialects.insert(isFirst ? 0 : dialects.size(), {row["name"].toString(), row["flags"].toString()});
    }
    return dialects;
}

/// The first dialect that compiles. If none does, the one with the fewest errors has the true ones.
BuildResult compile(const Toolchain& toolchain, const QList<Dialect>& dialects, const StressOptions& options,
                    const Placeholders& values, Runner& runner) {
    QList<CompileError> errors;
    for (const auto& [name, flags] : dialects) {
        const QStringList words = expand(toolchain.text("build") + ' ' + flags, values);
        const ProcessResult run = runner.run(compilerCommand(words, values["out"]), {}, compilerLimits);
        if (run.succeeded())
            return Program{{}, options.limits, options.source, values["source"], name, flags, toolchain};
        const QString output =
            decodeOutput(run.errors + run.output).replace(values["source"], options.source.name());
        if (run.end == supervisor::End::NotStarted)
            return StartError{StartError::Cause::SystemError, output};
        errors << CompileError{output, diagnose("build", output, options.source)};
        if (run.end != supervisor::End::Exited || toolchain.finds("finalIf", output))
            break;
    }
    return std::ranges::min(errors, {}, [](const CompileError& error) {
        const bool isUnknownDialect = error.output.contains(QRegularExpression("option .-std="));
        return std::tuple(isUnknownDialect, error.diagnosis.line == 0,
                          error.output.count("error", Qt::CaseInsensitive));
    });
}

BuildResult buildSource(const Toolchain& toolchain, const QList<Dialect>& dialects,
                        const StressOptions& options, const QDir& folder, Runner& runner) {
    using enum StartError::Cause;
    const QString package = toolchain.text(QSysInfo::kernelType() == "linux" ? "package" : "product");
    Placeholders values = placeholdersFor(options, folder.path());
    values["tool"] = findTool(toolchain, runner);
    if (values["tool"].isEmpty())
        return StartError{MissingTool, toolchain.words("tools").front(), package};
    if (const auto error = copyFiles(toolchain, options.source, values))
        return StartError{SystemError, error->detail};
    BuildResult result = compile(toolchain, dialects, options, values, runner);
    auto* program = std::get_if<Program>(&result);
    if (!program)
        return result;

    values["class"] = mainClassIn(folder, values["class"]);
    values["path"] = folder.filePath(values["source"]);
    QStringList command = expand(toolchain.text("run"), values) + options.command.mid(1);
    if (const QString runtime = command.front(); QFileInfo(runtime).isRelative()) {
        const QStringList besideTool{QFileInfo(values["tool"]).canonicalPath()};
        command.front() = QStandardPaths::findExecutable(runtime, besideTool + foldersToSearch(toolchain));
        if (command.front().isEmpty())
            return StartError{MissingTool, runtime, package};
    }
    program->command = {command, expand(toolchain.text("environment"), values)};
    program->limits.megabytes += toolchain.row["runtimeMegabytes"].toInt();
    return result;
}

} // namespace

BuildResult build(const StressOptions& options, Runner& runner) {
    if (const auto setupError = runner.setupError())
        return StartError{StartError::Cause::SystemError, *setupError};
    const QFileInfo file(options.command.value(0));
    if (file.exists() && !file.isReadable() && (file.isDir() || toolchainFor(file)))
        return StartError{StartError::Cause::SystemError, describeErrno(EACCES)};
    if (const auto toolchain = toolchainFor(file))
        return buildSource(*toolchain, dialectsFor(*toolchain, options.source), options,
                           runner.makeFolder("plain"), runner);
    // On Windows, the search also adds a missing ".exe".
    const QString here = QStandardPaths::findExecutable(file.fileName(), {file.absolutePath()});
    const QString path = here.isEmpty() ? QStandardPaths::findExecutable(options.command.value(0)) : here;
    if (path.isEmpty())
        return StartError{file.exists() ? StartError::Cause::NotRunnable : StartError::Cause::NotFound};
    // A graded program gets a fresh folder, so that it cannot affect another.
    const auto folder = options.mode == RunMode::Score ? std::nullopt : std::optional(QString());
    return Program{{QStringList(path) + options.command.mid(1), {}, folder}, options.limits, options.source};
}

std::optional<Program> buildChecked(const Program& plain, const StressOptions& options, Runner& runner) {
    const Toolchain& toolchain = plain.toolchain;
    if (!toolchain.row.contains("checks"))
        return std::nullopt;
    // A precompiled header must come before any other.
    const QString flags = plain.flags + ' ' + toolchain.text("checks") +
                          (startsWithWholeLibrary(plain.source) ? " -include bits/stdc++.h" : "");
    const QList<Dialect> dialects{{{}, flags + ' ' + toolchain.text("checksIfTheyCompile")}, {{}, flags}};
    auto built = buildSource(toolchain, dialects, options, runner.makeFolder("checked"), runner);
    auto* checked = std::get_if<Program>(&built);
    if (!checked)
        return std::nullopt;
    checked->command.files = plain.command.files;
    checked->limits = {(5 * plain.limits.time) + std::chrono::seconds(2), (4 * plain.limits.megabytes) + 512};
    return *checked;
}

bool startsWithWholeLibrary(const Source& source) {
    static const QRegularExpression start(
        R"(\A(?:\s|//.*[^\\]\n|/\*(?>[\s\S]*?\*/))*+#\s*include\s*<bits/stdc\+\+\.h>)");
    return QString::fromUtf8(source.bytes).contains(start);
}

/// GCC tries each file in the folder stdc++.h.gch. If none suits its flags, or the header is included again,
/// it reads the stdc++.h beside that folder, which leads on to the real one.
void precompileHeader(const StressOptions& options, bool checked, const CancelCheck& isCancelled) {
    const auto toolchain = toolchainFor(QFileInfo(options.source.path));
    const QString header = options.headerFolder + "/bits/stdc++.h";
    const QString name = checked ? "checked" : "plain";
    if (options.headerFolder.isEmpty() || !toolchain || !toolchain->row.contains("precompile") ||
        QFile::exists(header + ".gch/" + name) || !QDir().mkpath(header + ".gch") ||
        saveFile(header, "#include_next <bits/stdc++.h>\n"))
        return;
    Runner runner(isCancelled);
    const QStringList pattern{toolchain->text("precompile"), dialectsFor(*toolchain, {}).front().flags,
                              checked ? toolchain->text("checks") : QString(), "bits/stdc++.h -o", name};
    const QStringList words = expand(pattern.join(' '), {{"tool", findTool(*toolchain, runner)}});
    // It gets its place only once it is whole, since a build may start at any time.
    if (runner.run(compilerCommand(words, options.headerFolder), {}, compilerLimits).succeeded())
        QFile::rename(options.headerFolder + '/' + name, header + ".gch/" + name);
}

} // namespace lineup::app
