#pragma once

#include <lineup/detail/basics.h>

#include <compare>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace lineup {

/// One of the 64 squares. Files and ranks count from 0, so a1 is (0, 0).
class Square {
public:
    static constexpr int perSide = 8;
    static constexpr int count = perSide * perSide;

    constexpr Square() = default;

    /// Nothing if the place is off the board.
    static constexpr std::optional<Square> at(int file, int rank) {
        if (file < 0 || file >= perSide || rank < 0 || rank >= perSide)
            return std::nullopt;
        return fromIndex((rank * perSide) + file);
    }

    /// The square with a lower-case name such as "e4", if there is one.
    static constexpr std::optional<Square> named(std::string_view name) {
        return name.size() == 2 ? at(name[0] - 'a', name[1] - '1') : std::nullopt;
    }

    /// a1 is 0, b1 is 1 and h8 is 63. Other numbers wrap around.
    static constexpr Square fromIndex(int index) {
        Square square;
        square.m_index = static_cast<std::uint8_t>(index & (count - 1));
        return square;
    }

    constexpr int index() const { return m_index; }
    constexpr int file() const { return m_index % perSide; }
    constexpr int rank() const { return m_index / perSide; }
    std::string name() const { return {static_cast<char>('a' + file()), static_cast<char>('1' + rank())}; }

    constexpr auto operator<=>(const Square&) const = default;

private:
    std::uint8_t m_index = 0;
};

/// A set of squares in 64 bits. It iterates from a1 to h8, rank by rank.
class SquareSet {
public:
    using Iterator = BitIterator<Square, Square::fromIndex>;

    constexpr SquareSet() = default;
    constexpr SquareSet(std::initializer_list<Square> squares) {
        for (const Square square : squares)
            insert(square);
    }

    /// Bit `i` stands for the square with index `i`.
    static constexpr SquareSet fromBits(std::uint64_t bits) {
        SquareSet set;
        set.m_bits = bits;
        return set;
    }
    static constexpr SquareSet all() { return ~SquareSet(); }

    constexpr std::uint64_t bits() const { return m_bits; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr int size() const { return std::popcount(m_bits); }
    constexpr bool contains(Square square) const { return (m_bits & bit(square)) != 0; }
    constexpr void insert(Square square) { m_bits |= bit(square); }

    constexpr Iterator begin() const { return Iterator(m_bits); }
    static constexpr Iterator end() { return {}; }

    constexpr SquareSet operator~() const { return fromBits(~m_bits); }
    constexpr SquareSet operator&(SquareSet other) const { return fromBits(m_bits & other.m_bits); }
    constexpr SquareSet operator|(SquareSet other) const { return fromBits(m_bits | other.m_bits); }
    constexpr SquareSet operator^(SquareSet other) const { return fromBits(m_bits ^ other.m_bits); }
    constexpr SquareSet operator-(SquareSet other) const { return *this & ~other; }
    constexpr bool operator==(const SquareSet&) const = default;

private:
    static constexpr std::uint64_t bit(Square square) { return std::uint64_t{1} << square.index(); }

    std::uint64_t m_bits = 0;
};

} // namespace lineup
