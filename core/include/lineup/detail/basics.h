#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

// Parts of the other headers. Include those, not this.
namespace lineup {

enum class Kind : std::uint8_t { Path, Highlights, Dice };
inline constexpr std::array allKinds{Kind::Path, Kind::Highlights, Kind::Dice};

/// Goes through the bits that are set, from the lowest, and gives what each stands for.
template <typename Value, auto valueOf>
class BitIterator {
public:
    using value_type = Value;
    using difference_type = std::ptrdiff_t;

    constexpr BitIterator() = default;
    constexpr explicit BitIterator(std::uint64_t rest) : m_rest(rest) {}
    constexpr Value operator*() const { return valueOf(std::countr_zero(m_rest)); }
    constexpr BitIterator& operator++() {
        m_rest &= m_rest - 1;
        return *this;
    }
    constexpr BitIterator operator++(int) {
        const BitIterator before = *this;
        ++*this;
        return before;
    }
    constexpr bool operator==(const BitIterator&) const = default;

private:
    std::uint64_t m_rest = 0;
};

} // namespace lineup
