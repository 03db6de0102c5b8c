#include <lineup/dice/dice.h>

#include <algorithm>

namespace lineup {
namespace {

using WholeDie = std::array<Face, 6>;

/// An enumeration can hold values that have no name.
bool isReal(Face face) {
    return std::ranges::count(allColours, face.colour) > 0 &&
           std::ranges::count(allNumbers, face.number) > 0 && std::ranges::count(allStyles, face.style) > 0;
}

auto startingWith(auto first, auto values) {
    std::ranges::rotate(values, std::ranges::find(values, first));
    return values;
}

/// Paints and styles the faces from `next` on, whose numbers are already set, so that the rule holds.
bool complete(WholeDie& die, std::size_t next, Collector collector) {
    if (next == die.size())
        return true;
    // Starting from the look of a visible face makes the die look all of a piece.
    const Face model = die[next - Dice::faceCount];
    for (const Colour colour : startingWith(model.colour, allColours)) {
        for (const Style style : startingWith(model.style, allStyles)) {
            die[next] = {colour, die[next].number, style};
            if (accepts(collector, std::span(die).first(next + 1)) && complete(die, next + 1, collector))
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
    return complete(die, visible.size(), collector) ? std::optional(die) : std::nullopt;
}

std::vector<int> fewestBreaking(const Dice::Faces& faces, Collector collector) {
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
    if (!std::ranges::all_of(faces, isReal) || a.number == b.number || a.number == c.number ||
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
    return isReal(face) ? changed : *this;
}

// Under every rule, visible faces that keep it can be completed to a whole die that keeps it.
bool fits(const Dice& dice, Collector collector) {
    return accepts(collector, dice.faces());
}

DiceProof prove(const Dice& dice, Collector collector) {
    if (fits(dice, collector))
        return {wholeDie(dice.faces(), collector), {}};
    return {std::nullopt, fewestBreaking(dice.faces(), collector)};
}

} // namespace lineup
