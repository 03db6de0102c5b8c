#pragma once

#include "judge/report.h"

namespace lineup::app {

/// Runs a program on a puzzle, and gives the verdict.
Trial tryOn(const Puzzle& puzzle, const Program& program, Limits limits, Runner& runner);

/// The same for a build with checks. It is held to no real limit, and fails only on a fault that it names.
/// Nothing if it neither passed nor named one.
std::optional<Trial> tryChecked(const Puzzle& puzzle, Program program, Limits limits, Runner& runner);

/// The program, set to use files in place of the standard streams if it turns out to want them.
/// `words` are what the user named.
Program withItsFiles(const Program& program, const QStringList& words, Kind kind, Limits limits,
                     Runner& runner);

} // namespace lineup::app
