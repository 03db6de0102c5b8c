#pragma once

#include <lineup/chess/highlights.h>
#include <lineup/chess/path.h>
#include <lineup/dice/dice.h>

#include <variant>

namespace lineup {

/// In the order of `Puzzle`'s alternatives.
enum class Kind : std::uint8_t { Path, Highlights, Dice };
inline constexpr std::array allKinds{Kind::Path, Kind::Highlights, Kind::Dice};

using Puzzle = std::variant<Path, Highlights, Dice>;

inline Kind kindOf(const Puzzle& puzzle) {
    return static_cast<Kind>(puzzle.index());
}

/// "path", "highlights" or "dice".
LINEUP_EXPORT std::string_view name(Kind kind);
LINEUP_EXPORT std::optional<Kind> kindNamed(std::string_view text);

/// The judge's names in answer order. A candidate's number is its place here, counted from 0.
LINEUP_EXPORT std::span<const std::string_view> candidateNames(Kind kind);

inline int candidateCount(Kind kind) {
    return static_cast<int>(candidateNames(kind).size());
}

/// The candidates that fit, by number.
class Answer {
public:
    constexpr explicit Answer(Kind kind) : m_kind(kind) {}

    constexpr Kind kind() const { return m_kind; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr int size() const { return std::popcount(m_bits); }
    constexpr bool contains(int candidate) const { return (m_bits & bit(candidate)) != 0; }
    constexpr void insert(int candidate) { m_bits |= bit(candidate); }
    constexpr void erase(int candidate) { m_bits &= ~bit(candidate); }

    constexpr auto operator<=>(const Answer&) const = default;

private:
    static constexpr std::uint32_t bit(int candidate) {
        return candidate >= 0 && candidate < 32 ? std::uint32_t{1} << candidate : 0;
    }

    Kind m_kind;
    std::uint32_t m_bits = 0;
};

/// Says who fits. To learn why, call `prove` with the puzzle's own type and one of its `candidates`.
LINEUP_EXPORT Answer solve(const Puzzle& puzzle);

} // namespace lineup
