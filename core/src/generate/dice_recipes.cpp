#include "generate/designed.h"
#include "generate/recipes.h"

#include <algorithm>

namespace lineup {
namespace {

Face randomFace(Random& random) {
    return {random.pick(allColours), random.pick(allNumbers), random.pick(allStyles)};
}

/// The die with one face's colour, number or style chosen again at random.
Dice mutateDie(const Dice& dice, Random& random) {
    const int index = random.below(Dice::faceCount);
    Face face = dice.faces()[index];
    const Face other = randomFace(random);
    enum class Detail : std::uint8_t { Colour, Number, Style };
    switch (random.pick(std::array{Detail::Colour, Detail::Number, Detail::Style})) {
    case Detail::Colour: face.colour = other.colour; break;
    case Detail::Number: face.number = other.number; break;
    case Detail::Style: face.style = other.style;
    }
    return dice.withFace(index, face);
}

Dice randomDieFor(Collector collector, Random& random) {
    Dice::Faces faces;
    for (std::size_t count = 0; count < faces.size();) {
        faces[count] = randomFace(random);
        const bool newNumber =
            std::ranges::count(std::span(faces).first(count), faces[count].number, &Face::number) == 0;
        if (newNumber && accepts(collector, std::span(faces).first(count + 1)))
            ++count;
    }
    return Dice::showing(faces).value();
}

/// A die that breaks the collector's rule because of one changed detail.
Dice nearMiss(Collector collector, Random& random) {
    while (true) {
        const Dice dice = mutateDie(randomDieFor(collector, random), random);
        if (!fits(dice, collector))
            return dice;
    }
}

void forEachSmall(const Recipes::Visitor& visit) {
    // The rules treat red, orange and purple like green, so these five colours give every answer.
    constexpr std::array distinctColours{Colour::Black, Colour::White, Colour::Green, Colour::Yellow,
                                         Colour::SkyBlue};
    std::vector<Face> faces;
    for (const Number number : allNumbers) {
        for (const Colour colour : distinctColours) {
            for (const Style style : allStyles)
                faces.push_back({colour, number, style});
        }
    }
    for (auto a = faces.begin(); a != faces.end(); ++a) {
        for (auto b = a; b != faces.end(); ++b) {
            for (auto c = b; c != faces.end(); ++c) {
                if (const auto dice = Dice::showing({*a, *b, *c}))
                    visit(*dice);
            }
        }
    }
}

/// Changes a detail, shuffles the faces or swaps two colours throughout.
Puzzle mutate(const Puzzle& puzzle, Random& random) {
    const auto& dice = std::get<Dice>(puzzle);
    if (random.oneIn(2))
        return mutateDie(dice, random);
    Dice::Faces faces = dice.faces();
    std::swap(faces[0], faces[random.below(Dice::faceCount)]);
    const Colour from = faces[0].colour;
    const Colour to = random.oneIn(2) ? from : random.pick(allColours);
    for (Face& face : faces) {
        if (face.colour == from)
            face.colour = to;
        else if (face.colour == to)
            face.colour = from;
    }
    return Dice::showing(faces).value();
}

/// A die is harder if its colours differ, and if its styles do.
Level levelOf(const Dice& dice) {
    const auto& [a, b, c] = dice.faces();
    const bool hasOneColour = a.colour == b.colour && b.colour == c.colour;
    const bool hasOneStyle = a.style == b.style && b.style == c.style;
    if (hasOneColour && hasOneStyle)
        return Level::Easy;
    return hasOneColour || hasOneStyle ? Level::Medium : Level::Hard;
}

std::optional<Puzzle> practicePuzzle(Random& random, Level level, int candidate) {
    const Collector collector = Dice::candidates.at(candidate);
    const bool missed = random.oneIn(level == Level::Hard ? 2 : 4);
    const Dice dice = missed ? nearMiss(collector, random) : randomDieFor(collector, random);
    if (levelOf(dice) != level)
        return std::nullopt;
    return dice;
}

/// The elements of `values` that come before `value`.
auto valuesBefore(auto value, const auto& values) {
    return std::ranges::subrange(values.begin(), std::ranges::find(values, value));
}

/// Simplifies one detail of one face: towards white, towards dots or towards 1.
std::vector<Puzzle> shrink(const Puzzle& puzzle) {
    using enum Colour;
    constexpr std::array simplestFirst{White, Black, Green, Yellow, SkyBlue, Red, Orange, Purple};
    const auto& dice = std::get<Dice>(puzzle);
    std::vector<Puzzle> puzzles;
    for (int i = 0; i < Dice::faceCount; ++i) {
        const Face face = dice.faces()[i];
        for (const Colour colour : valuesBefore(face.colour, simplestFirst))
            puzzles.emplace_back(dice.withFace(i, {colour, face.number, face.style}));
        for (const Style style : valuesBefore(face.style, allStyles))
            puzzles.emplace_back(dice.withFace(i, {face.colour, face.number, style}));
        for (const Number number : valuesBefore(face.number, allNumbers)) {
            if (std::ranges::count(dice.faces(), number, &Face::number) == 0)
                puzzles.emplace_back(dice.withFace(i, {face.colour, number, face.style}));
        }
    }
    return puzzles;
}

Puzzle nudge(const Puzzle& puzzle, Random& random) {
    return mutateDie(std::get<Dice>(puzzle), random);
}

constexpr std::string_view sampleInputs = "W .. W ... W ....\n---\n"
                                          "B 2 W 3 B 6\n---\n"
                                          "G 1 G 2 G V\n---\n"
                                          "G 2 G 3 Y ....\n---\n"
                                          "W . B 2 W III\n";

} // namespace

constinit const Recipes diceRecipes{.samples = sampleInputs,
                                    .designedTests = designedDice,
                                    .forEachSmall = forEachSmall,
                                    .mutate = mutate,
                                    .practicePuzzle = practicePuzzle,
                                    .nudge = nudge,
                                    .shrink = shrink};

} // namespace lineup
