#pragma once

#include "judge/process.h"

#include <QTemporaryDir>

#include <variant>

namespace lineup::app {

/// Why a program could not be tested at all.
struct StartFailure {
    enum class Cause : quint8 { NotFound, NotRunnable, NoCompiler, NoPython, CompileError, CannotStart };

    Cause cause = Cause::CannotStart;
    QString program{};
    QString detail{};
};

/// Turns what the user named into a command. C++ source is compiled into `scratch`, and Python source
/// goes to the interpreter; both then run in `scratch`, so that they leave no files behind.
std::variant<Command, StartFailure> prepare(const QStringList& words, const QTemporaryDir& scratch,
                                            const std::atomic_bool& cancelled);

} // namespace lineup::app
