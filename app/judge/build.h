#pragma once

#include "judge/runner.h"

#include <variant>

namespace lineup::app {

/// The compiler rejected the source.
struct CompileError {
    QString output;
};

/// The program could not be built or started, through no fault in its source.
struct StartError {
    enum class Cause : quint8 { NotFound, NotRunnable, MissingTool, SystemError };

    Cause cause = Cause::SystemError;
    QString detail{};  ///< The system's message, or the name of the missing tool.
    QString package{}; ///< The Debian package that has the missing tool.
};

/// A program under test, ready to run.
struct Program {
    ProcessCommand command;
    QString language{};     ///< Empty for an executable or a command.
    QString sourceName{};   ///< What its messages call the source file.
    QString checkedFlags{}; ///< What `buildChecked` needs; empty if there are none.
};

using BuildResult = std::variant<Program, CompileError, StartError>;

/// Turns what the user named into a command. A source file is built in a folder of the runner's.
BuildResult build(const QStringList& words, Limits limits, Runner& runner);

/// The same source again, with its language's run-time checks. Nothing if this compiler lacks them.
std::optional<Program> buildChecked(const Program& plain, const QStringList& words, Limits limits,
                                    Runner& runner);

} // namespace lineup::app
