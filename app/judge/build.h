#pragma once

#include "judge/diagnosis.h"
#include "judge/options.h"
#include "judge/precompiled_header.h"
#include "judge/runner.h"

#include <variant>

namespace lineup::app {

/// The compiler rejected the source.
struct CompileError {
    QString output;
    Diagnosis diagnosis;
};

/// The program could not be built or started, through no fault in its source.
struct StartError {
    enum class Cause : quint8 { NotFound, NotRunnable, MissingTool, SystemError };

    Cause cause = Cause::SystemError;
    QString detail{};  ///< The system's message, or the name of the missing tool.
    QString package{}; ///< What to install on this system to get that tool.
    bool isDebianPackage = false;
    int line = 0; ///< Where another compiler, which is installed, refuses the source. 0 if there is none.
};

/// A program under test, ready to run.
struct Program {
    ProcessCommand command;
    Limits limits;
    Source source;
    QString builtPath{}; ///< What its messages call the source, which may have been copied.
    QString language{};  ///< Empty for an executable or a command.
    QString flags{};     ///< Those of the dialect that compiled.
    Toolchain toolchain{};
};

using BuildResult = std::variant<Program, CompileError, StartError>;

/// Turns what the user named into a command. A source file is built in a folder of the runner's.
BuildResult build(const StressOptions& options, Runner& runner);

/// The same source again, with its language's run-time checks. Nothing if this compiler lacks them.
std::optional<Program> buildChecked(const Program& plain, const StressOptions& options, Runner& runner);

} // namespace lineup::app
