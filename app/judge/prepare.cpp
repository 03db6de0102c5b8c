#include "judge/prepare.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace lineup::app {
namespace {

using Cause = StartFailure::Cause;
using Prepared = std::variant<Command, StartFailure>;

QString firstOnPath(const QStringList& names) {
    for (const QString& name : names) {
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
    }
    return {};
}

Prepared compile(const QFileInfo& source, const QStringList& arguments, const QTemporaryDir& scratch,
                 const std::atomic_bool& cancelled) {
    const QString compiler = firstOnPath({"g++", "clang++", "c++"});
    if (compiler.isEmpty())
        return StartFailure{Cause::NoCompiler, source.filePath()};
    const QString binary = scratch.filePath("solution.exe");
    // Judges define ONLINE_JUDGE, and many solutions read a local file when it is missing.
    const QStringList flags{"-std=gnu++20", "-O2", "-DONLINE_JUDGE",         "-o", binary,
                            "-x",           "c++", source.absoluteFilePath()};
    const Run run = runProcess({compiler, flags, scratch.path()}, {}, std::chrono::minutes(2), cancelled);
    if (run.end != Run::End::Exited || run.code != 0)
        return StartFailure{Cause::CompileError, source.filePath(), QString::fromLocal8Bit(run.errors)};
    return Command{binary, arguments, scratch.path()};
}

Prepared interpret(const QFileInfo& source, const QStringList& arguments, const QTemporaryDir& scratch) {
    const QString python = firstOnPath({"python3", "python"});
    if (python.isEmpty())
        return StartFailure{Cause::NoPython, source.filePath()};
    return Command{python, QStringList{source.absoluteFilePath()} + arguments, scratch.path()};
}

} // namespace

Prepared prepare(const QStringList& words, const QTemporaryDir& scratch, const std::atomic_bool& cancelled) {
    const QString name = words.value(0);
    const QStringList arguments = words.mid(1);
    if (!scratch.isValid())
        return StartFailure{Cause::CannotStart, name, scratch.errorString()};

    const QFileInfo file(name);
    if (file.isFile()) {
        const QString suffix = file.suffix().toLower();
        if (QStringList{"cpp", "cc", "cxx", "c++"}.contains(suffix))
            return compile(file, arguments, scratch, cancelled);
        if (suffix == u"py")
            return interpret(file, arguments, scratch);
        if (file.isExecutable())
            return Command{file.absoluteFilePath(), arguments};
    }
    if (const QString found = firstOnPath({name}); !found.isEmpty())
        return Command{found, arguments};
    return StartFailure{file.exists() ? Cause::NotRunnable : Cause::NotFound, name};
}

} // namespace lineup::app
