#pragma once

#include <cstdint>
#include <iterator>
#include <random>

namespace lineup {

/// Gives the same numbers for a seed on every platform, which the standard distributions do not.
/// Never call it twice in one argument list: the order of evaluation differs between compilers.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    int below(int bound) { return static_cast<int>(m_engine() % static_cast<std::uint64_t>(bound)); }
    int between(int low, int high) { return low + below(high - low + 1); }
    bool oneIn(int n) { return below(n) == 0; }

    /// One element of a range that is not empty.
    template <typename Range>
    auto pick(const Range& range) {
        return *std::ranges::next(std::begin(range), below(static_cast<int>(std::size(range))));
    }

    template <typename Range>
    void shuffle(Range& range) {
        for (int count = static_cast<int>(std::size(range)); count > 1; --count)
            std::swap(range[count - 1], range[below(count)]);
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace lineup
