#pragma once

#include <lineup/chess/highlights.h>
#include <lineup/chess/path.h>
#include <lineup/dice/dice.h>

#include <cassert>
#include <functional>
#include <variant>

namespace lineup {

using Puzzle = std::variant<Path, Highlights, Dice>;

inline Kind kindOf(const Puzzle& puzzle) {
    return std::visit([](const auto& evidence) { return evidence.kind; }, puzzle);
}

/// "path", "highlights" or "dice".
LINEUP_EXPORT std::string_view name(Kind kind);
LINEUP_EXPORT std::optional<Kind> kindNamed(std::string_view text);

/// The judge's names in answer order. A candidate's number is its place here, counted from 0.
LINEUP_EXPORT std::span<const std::string_view> candidateNames(Kind kind);

constexpr int candidateCount(Kind kind) {
    return []<typename... Types>(Kind wanted, const std::variant<Types...>*) {
        return static_cast<int>(((Types::kind == wanted ? Types::candidates.size() : 0) + ...));
    }(kind, static_cast<const Puzzle*>(nullptr));
}

/// A set of one kind's candidates, by number. A number that is nobody's is never in it.
/// It iterates in answer order.
class Answer {
public:
    using Iterator = BitIterator<int, std::identity{}>;

    constexpr explicit Answer(Kind kind) : m_kind(kind) {}
    static constexpr Answer everyone(Kind kind) { return {kind, (1U << candidateCount(kind)) - 1}; }

    constexpr Kind kind() const { return m_kind; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr int size() const { return std::popcount(m_bits); }
    constexpr bool contains(int candidate) const { return (m_bits & bit(candidate)) != 0; }
    constexpr void insert(int candidate) { m_bits |= bit(candidate); }
    constexpr void erase(int candidate) { m_bits &= ~bit(candidate); }

    constexpr Iterator begin() const { return Iterator(m_bits); }
    static constexpr Iterator end() { return {}; }

    /// Both sides must be of one kind.
    constexpr Answer operator&(Answer other) const { return {m_kind, m_bits & bitsOf(other)}; }
    constexpr Answer operator|(Answer other) const { return {m_kind, m_bits | bitsOf(other)}; }
    constexpr Answer operator^(Answer other) const { return {m_kind, m_bits ^ bitsOf(other)}; }
    constexpr Answer operator-(Answer other) const { return {m_kind, m_bits & ~bitsOf(other)}; }
    constexpr auto operator<=>(const Answer&) const = default;

private:
    constexpr Answer(Kind kind, std::uint32_t bits) : m_kind(kind), m_bits(bits) {}

    constexpr std::uint32_t bit(int candidate) const {
        return candidate >= 0 && candidate < candidateCount(m_kind) ? 1U << candidate : 0;
    }
    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): only the assertion reads a member.
    constexpr std::uint32_t bitsOf(Answer other) const {
        assert(other.m_kind == m_kind);
        return other.m_bits;
    }

    Kind m_kind;
    std::uint32_t m_bits = 0;
};

/// Says who fits. To learn why, call `prove` with the puzzle's own type and one of its `candidates`.
LINEUP_EXPORT Answer solve(const Puzzle& puzzle);

} // namespace lineup
