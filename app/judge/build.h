#pragma once

#include "judge/runner.h"

#include <variant>

namespace lineup::app {

/// Why a program could not be tested at all.
struct Obstacle {
    enum class Cause : quint8 { NotFound, NotRunnable, NoTool, CompileError, CannotStart };

    Cause cause = Cause::CannotStart;
    QString detail{};  ///< The compiler's or the system's words, or the name of the missing tool.
    QString package{}; ///< The one that has the missing tool.
};

/// Somebody's program, ready to run.
struct Program {
    Command command;
    QString language{};     ///< Empty for an executable or a command.
    QString sourceName{};   ///< What its messages call the source file.
    QString checkedFlags{}; ///< What `buildChecked` needs; empty if there are none.
};

/// Turns what the user named into a command. A source file is built in a folder of the runner's.
std::variant<Program, Obstacle> build(const QStringList& words, Limits limits, Runner& runner);

/// The same source again, with its language's run-time checks. Nothing if this compiler lacks them.
std::optional<Program> buildChecked(const Program& plain, const QStringList& words, Limits limits,
                                    Runner& runner);

} // namespace lineup::app
