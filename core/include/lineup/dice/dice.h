#pragma once

#include <lineup/detail/basics.h>
#include <lineup/dice/collector.h>

#include <optional>
#include <vector>

namespace lineup {

/// The three visible faces of a die. Their numbers always differ.
class LINEUP_EXPORT Dice {
public:
    static constexpr Kind kind = Kind::Dice;
    static constexpr int faceCount = 3;
    static constexpr std::array candidates{
        Collector::John, Collector::David,   Collector::Peter, Collector::Robert, Collector::Mark,
        Collector::Paul, Collector::Patrick, Collector::Jack,  Collector::Max,    Collector::Alex};
    using Faces = std::array<Face, faceCount>;

    /// One, two and three, in dots on white.
    Dice() = default;

    /// Nothing if two faces have the same number, or if one has no real colour, number or style.
    static std::optional<Dice> showing(const Faces& faces);

    const Faces& faces() const { return m_faces; }

    /// This die with face `index` (0 to 2) replaced. A face that already had the number takes the old one.
    /// A face with no real colour, number or style changes nothing.
    Dice withFace(int index, Face face) const;

    bool operator==(const Dice&) const = default;

private:
    Faces m_faces{{{.number = Number::One}, {.number = Number::Two}, {.number = Number::Three}}};
};

/// Exactly one of the two members is filled.
struct DiceProof {
    std::optional<std::array<Face, 6>> die; ///< A whole die that keeps the rule, visible faces first.
    std::vector<int> faces;                 ///< The fewest visible faces that break the rule, from 0.
};

LINEUP_EXPORT bool fits(const Dice& dice, Collector collector);
LINEUP_EXPORT DiceProof prove(const Dice& dice, Collector collector);

} // namespace lineup
