#pragma once

#include <cstdint>
#include <string>
#include <vector>

// The supervisor is a small process, with no Qt, that runs programs for Lineup. As a separate process it can
// adopt a program's orphans, keeps Lineup's memory out of the measurement, and can stop the program even if
// Lineup is killed.
namespace lineup::supervisor {

struct Usage {
    std::int64_t microseconds = 0; ///< Of processor time.
    std::int64_t bytes = 0;        ///< Resident, at the peak.
};

/// What to run. The strings are in UTF-8.
struct Request {
    Usage limit{};
    std::vector<std::string> arguments{};   ///< The program's full path, and its arguments.
    std::vector<std::string> environment{}; ///< "NAME=value", on top of the supervisor's own.
    std::string folder{};                   ///< Where it runs; empty for the current folder.
    std::string input{};
    std::string output{};
    std::string errors{};
    std::string answer{}; ///< The file that the program writes its answer to. The output limit applies to it.
    bool limitsFiles = false; ///< Whether `maxFileBytes` applies to each file, and to the folder.
};

inline constexpr std::int64_t maxOutputBytes = 1 << 20;
inline constexpr std::int64_t maxFileBytes = 64 << 20;

enum class End : std::uint8_t {
    Exited,
    BadAccess,
    BadArithmetic,
    BadInstruction,
    Aborted,
    Killed,
    TimedOut,
    IdleTooLong,
    OutOfMemory,
    OutputTooLarge,
    ErrorsTooLarge,
    FilesTooLarge,
    NotStarted,
    Cancelled
};

struct Outcome {
    End end = End::Exited;
    std::int64_t code = 0; ///< The exit status, the signal, or the system's reason for not starting it.
    Usage usage{};
};

// run_posix.cpp and run_windows.cpp implement these two.

/// Call it once, before `run`.
void initSupervisor();

/// Runs a program and waits for it, or until standard input is closed. Then kills all that it started.
Outcome run(const Request& request);

} // namespace lineup::supervisor
