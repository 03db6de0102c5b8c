#include "judge/warden/meter.h"

#include <algorithm>
#include <filesystem>
#include <utility>

namespace lineup::warden {
namespace {

bool isLarger(const std::string& path, std::int64_t bytes) {
    std::error_code error;
    const auto size = std::filesystem::file_size(std::u8string(path.begin(), path.end()), error);
    return !error && std::cmp_greater(size, bytes);
}

} // namespace

std::optional<End> Meter::read(Usage usage) {
    using namespace std::chrono_literals;
    const auto now = Clock::now();
    if (usage.microseconds > m_most.microseconds)
        m_lastWork = now;
    if (const auto broken = brokenLimit(usage))
        return broken;
    // On a busy machine a program gets its turns late, but it does get them. One that waits gets none.
    const std::chrono::microseconds limit(m_order.limit.microseconds);
    if (now - m_lastWork > (2 * limit) + 1s || now - m_start > (10 * limit) + 5s)
        return End::Waited;
    return std::nullopt;
}

Outcome Meter::close(End end, std::int64_t code, Usage usage) {
    const auto broken = brokenLimit(usage);
    return {end == End::Cancelled ? end : broken.value_or(end), code, m_most};
}

std::optional<End> Meter::brokenLimit(Usage usage) {
    constexpr std::int64_t mostErrors = 64 * mostOutput;
    m_most = {std::max(m_most.microseconds, usage.microseconds), std::max(m_most.bytes, usage.bytes)};
    if (m_most.bytes > m_order.limit.bytes)
        return End::OutOfMemory;
    if (isLarger(m_order.output, mostOutput) || isLarger(m_order.answer, mostOutput) ||
        isLarger(m_order.errors, mostErrors))
        return End::Flooded;
    if (m_most.microseconds > m_order.limit.microseconds)
        return End::TimedOut;
    return std::nullopt;
}

} // namespace lineup::warden
