#include <lineup/dice/dice.h>

#include <algorithm>

namespace lineup {
namespace {

using WholeDie = std::array<Face, 6>;

/// A caller can cast any integer to an enum, so check that each value is a named one.
bool isValidFace(Face face) {
    return std::ranges::count(allColours, face.colour) > 0 &&
           std::ranges::count(allNumbers, face.number) > 0 && std::ranges::count(allStyles, face.style) > 0;
}

auto rotatedToStartAt(auto first, auto values) {
    std::ranges::rotate(values, std::ranges::find(values, first));
    return values;
}

/// Backtracks over the colours and styles of the faces from `next` on, until the rule holds.
/// Their numbers are already set.
bool fillHiddenFaces(WholeDie& die, std::size_t next, Collector collector) {
    if (next == die.size())
        return true;
    // Try a visible face's colour and style first, so that the hidden faces resemble the visible ones.
    const Face visibleFace = die[next - Dice::faceCount];
    for (const Colour colour : rotatedToStartAt(visibleFace.colour, allColours)) {
        for (const Style style : rotatedToStartAt(visibleFace.style, allStyles)) {
            die[next] = {colour, die[next].number, style};
            if (accepts(collector, std::span(die).first(next + 1)) &&
                fillHiddenFaces(die, next + 1, collector))
                return true;
        }
    }
    return false;
}

std::optional<WholeDie> wholeDie(const Dice::Faces& visible, Collector collector) {
    WholeDie die;
    std::ranges::copy(visible, die.begin());
    std::size_t next = visible.size();
    for (const Number number : allNumbers) {
        if (std::ranges::find(visible, number, &Face::number) == visible.end())
            die.at(next++).number = number;
    }
    return fillHiddenFaces(die, visible.size(), collector) ? std::optional(die) : std::nullopt;
}

std::vector<int> minimalBreakingFaces(const Dice::Faces& faces, Collector collector) {
    for (int i = 0; i < Dice::faceCount; ++i) {
        if (!accepts(collector, std::array{faces[i]}))
            return {i};
    }
    for (int i = 0; i < Dice::faceCount; ++i) {
        for (int j = i + 1; j < Dice::faceCount; ++j) {
            if (!accepts(collector, std::array{faces[i], faces[j]}))
                return {i, j};
        }
    }
    return {};
}

} // namespace

std::optional<Dice> Dice::showing(const Faces& faces) {
    const auto& [a, b, c] = faces;
    if (!std::ranges::all_of(faces, isValidFace) || a.number == b.number || a.number == c.number ||
        b.number == c.number)
        return std::nullopt;
    Dice dice;
    dice.m_faces = faces;
    return dice;
}

Dice Dice::withFace(int index, Face face) const {
    Dice changed = *this;
    for (Face& other : changed.m_faces) {
        if (other.number == face.number)
            other.number = m_faces.at(index).number;
    }
    changed.m_faces.at(index) = face;
    return isValidFace(face) ? changed : *this;
}

// Checking the visible faces is enough: if they satisfy a rule, some whole die does too.
bool fits(const Dice& dice, Collector collector) {
    return accepts(collector, dice.faces());
}

DiceProof prove(const Dice& dice, Collector collector) {
    if (fits(dice, collector))
        return {wholeDie(dice.faces(), collector), {}};
    return {std::nullopt, minimalBreakingFaces(dice.faces(), collector)};
}

} // namespace lineup
