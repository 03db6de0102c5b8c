#include "judge/supervisor/limit_monitor.h"

#include <algorithm>
#include <filesystem>

namespace lineup::supervisor {
namespace {

/// Of a file, or of all that a folder holds. Each entry takes at least one block of the disk.
std::int64_t sizeOf(const std::string& utf8) {
    constexpr std::int64_t block = 4096;
    const std::filesystem::path path(std::u8string(utf8.begin(), utf8.end()));
    std::error_code error;
    // A failure gives -1.
    auto size = static_cast<std::int64_t>(std::filesystem::file_size(path, error));
    for (std::filesystem::recursive_directory_iterator entry(path, error), end; entry != end;
         entry.increment(error))
        size += std::max(block, static_cast<std::int64_t>(entry->file_size(error)));
    return size;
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
    const auto maxIdleTime = (2 * limit) + 1s;
    const auto maxRealTime = (10 * limit) + 5s;
    if (now - m_lastProgress > maxIdleTime || now - m_start > maxRealTime)
        return End::IdleTooLong;
    return std::nullopt;
}

Outcome LimitMonitor::finish(End end, std::int64_t code, Usage usage) {
    const auto exceeded = exceededLimit(usage);
    if (exceeded && end != End::Cancelled)
        end = *exceeded;
    return {.end = end, .code = code, .usage = m_peak};
}

std::optional<End> LimitMonitor::exceededLimit(Usage usage) {
    m_peak = {std::max(m_peak.microseconds, usage.microseconds), std::max(m_peak.bytes, usage.bytes)};
    if (m_peak.bytes > m_request.limit.bytes)
        return End::OutOfMemory;
    if (std::max(sizeOf(m_request.output), sizeOf(m_request.answer)) > maxOutputBytes)
        return End::OutputTooLarge;
    if (sizeOf(m_request.errors) > maxFileBytes)
        return End::ErrorsTooLarge;
    if (m_request.limitsFiles && sizeOf(m_request.folder) > maxFileBytes)
        return End::FilesTooLarge;
    if (m_peak.microseconds > m_request.limit.microseconds)
        return End::TimedOut;
    return std::nullopt;
}

} // namespace lineup::supervisor
