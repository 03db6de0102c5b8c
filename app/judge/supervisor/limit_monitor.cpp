#include "judge/supervisor/limit_monitor.h"

#include <algorithm>
#include <filesystem>
#include <utility>

namespace lineup::supervisor {
namespace {

bool isLarger(const std::string& path, std::int64_t bytes) {
    std::error_code error;
    const auto size = std::filesystem::file_size(std::u8string(path.begin(), path.end()), error);
    return !error && std::cmp_greater(size, bytes);
}

} // namespace

std::optional<End> LimitMonitor::check(Usage usage) {
    using namespace std::chrono_literals;
    const auto now = Clock::now();
    if (usage.microseconds > m_peak.microseconds)
        m_lastProgress = now;
    if (const auto exceeded = exceededLimit(usage))
        return exceeded;
    // Even on a busy machine, a working program keeps using processor time. A blocked one uses none.
    const std::chrono::microseconds limit(m_request.limit.microseconds);
    if (now - m_lastProgress > (2 * limit) + 1s || now - m_start > (10 * limit) + 5s)
        return End::IdleTooLong;
    return std::nullopt;
}

Outcome LimitMonitor::finish(End end, std::int64_t code, Usage usage) {
    const auto exceeded = exceededLimit(usage);
    return {end == End::Cancelled ? end : exceeded.value_or(end), code, m_peak};
}

std::optional<End> LimitMonitor::exceededLimit(Usage usage) {
    constexpr std::int64_t maxErrorBytes = 64 * maxOutputBytes;
    m_peak = {std::max(m_peak.microseconds, usage.microseconds), std::max(m_peak.bytes, usage.bytes)};
    if (m_peak.bytes > m_request.limit.bytes)
        return End::OutOfMemory;
    if (isLarger(m_request.output, maxOutputBytes) || isLarger(m_request.answer, maxOutputBytes))
        return End::OutputTooLarge;
    if (isLarger(m_request.errors, maxErrorBytes))
        return End::ErrorsTooLarge;
    if (m_peak.microseconds > m_request.limit.microseconds)
        return End::TimedOut;
    return std::nullopt;
}

} // namespace lineup::supervisor
