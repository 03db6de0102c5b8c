#pragma once

#include <cstdint>
#include <string>
#include <vector>

// The warden is a small process that starts programs for Lineup. It is apart from Lineup so that it can
// adopt a program's orphans, so that Lineup's own memory is not counted as the program's, and so that it is
// still there to stop the program if Lineup is killed. It uses no Qt.
namespace lineup::warden {

struct Usage {
    std::int64_t microseconds = 0; ///< Of processor time.
    std::int64_t bytes = 0;        ///< Resident, at the peak.
};

/// What to run. Its strings are as the system takes them, and UTF-8 on Windows.
struct Order {
    Usage limit{};
    std::vector<std::string> words{};       ///< The program's full path, and its arguments.
    std::vector<std::string> environment{}; ///< "NAME=value", on top of the warden's own.
    std::string folder{};                   ///< Where it runs; empty for the current folder.
    std::string input{};
    std::string output{};
    std::string errors{};
    std::string answer{}; ///< A file of the program's own making that is held to the limit on output.
};

inline constexpr std::int64_t mostOutput = 1 << 20;

enum class End : std::uint8_t {
    Exited,
    BadAccess,
    BadArithmetic,
    BadInstruction,
    Aborted,
    Killed,
    TimedOut,
    Waited,
    OutOfMemory,
    Flooded,
    NotStarted,
    Cancelled
};

struct Outcome {
    End end = End::Exited;
    std::int64_t code = 0; ///< The exit status, the signal, or the system's reason for not starting it.
    Usage usage{};
};

// Each system has a file with these two.

void takeOffice();

/// Runs a program and waits for it, or until standard input ends. Whatever it started is gone on return.
Outcome run(const Order& order);

} // namespace lineup::warden
