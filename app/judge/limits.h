#pragma once

#include <lineup/internal/table.h>
#include <lineup/puzzle.h>

#include <chrono>

namespace lineup::app {

/// The processor time and the memory that one test may use.
struct Limits {
    static constexpr std::chrono::milliseconds maxTime = std::chrono::hours(1);
    static constexpr int maxMegabytes = 65'536;

    std::chrono::milliseconds time{};
    int megabytes = 0;

    /// The limits of the original judge.
    static Limits of(Kind kind) {
        using namespace std::chrono_literals;
        constexpr PerKind<Limits> limits{
            {{Kind::Path, {2s, 256}}, {Kind::Highlights, {1s, 256}}, {Kind::Dice, {2s, 256}}}};
        return limits[kind];
    }

    bool operator==(const Limits&) const = default;
};

} // namespace lineup::app
