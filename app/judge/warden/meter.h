#pragma once

#include "judge/warden/run.h"

#include <chrono>
#include <optional>

namespace lineup::warden {

/// Holds a running program to its limits.
class Meter {
public:
    static constexpr std::chrono::milliseconds interval{10};

    explicit Meter(const Order& order) : m_order(order) {}

    /// Takes a reading, and says why the program must be stopped, if it must.
    std::optional<End> read(Usage usage);

    /// Takes the last reading. A broken limit outranks the way in which the program ended.
    Outcome close(End end, std::int64_t code, Usage usage);

private:
    using Clock = std::chrono::steady_clock;

    std::optional<End> brokenLimit(Usage usage);

    const Order& m_order;
    Usage m_most;
    Clock::time_point m_start = Clock::now();
    Clock::time_point m_lastWork = m_start;
};

} // namespace lineup::warden
