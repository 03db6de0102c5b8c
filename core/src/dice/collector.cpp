#include <lineup/dice/dice.h>
#include <lineup/internal/table.h>

namespace lineup {
namespace {

using enum Collector;
using enum Colour;
using enum Style;

constexpr bool isPrime(Face face) {
    return face.value() == 2 || face.value() == 3 || face.value() == 5;
}
constexpr bool isOdd(Face face) {
    return face.value() % 2 == 1;
}
constexpr bool isBlackOrWhite(Face face) {
    return face.colour == Black || face.colour == White;
}

/// A rule is a test for each face, a test for each pair of faces, or both.
struct Rule {
    std::string_view name;
    bool (*eachFace)(Face) = nullptr;
    bool (*eachPair)(Face, Face) = nullptr;
};

constexpr Table<Dice::candidates, Rule> rules{{
    {John, {"John", [](Face f) { return f.style == Dots; }}},
    {David, {"David", [](Face f) { return f.style != Roman; }}},
    {Peter, {"Peter", [](Face f) { return f.colour == White; }}},
    {Robert, {"Robert", isBlackOrWhite}},
    {Mark, {"Mark", [](Face f) { return f.colour == (isOdd(f) ? White : Black); }}},
    {Paul, {"Paul", [](Face f) { return isPrime(f) == (f.style == Digit); }}},
    {Patrick,
     {"Patrick", [](Face f) { return !isBlackOrWhite(f); },
      [](Face a, Face b) { return a.colour == b.colour; }}},
    {Jack, {"Jack", [](Face f) { return f.style != Roman || f.colour == Yellow; }}},
    {Max, {"Max", nullptr, [](Face a, Face b) { return a.colour != b.colour; }}},
    {Alex, {"Alex", nullptr, [](Face a, Face b) { return (a.colour == b.colour) == (a.style == b.style); }}},
}};

} // namespace

std::string_view name(Collector collector) {
    return rules[collector].name;
}

bool accepts(Collector collector, std::span<const Face> faces) {
    const Rule& rule = rules[collector];
    for (std::size_t i = 0; i < faces.size(); ++i) {
        if (rule.eachFace && !rule.eachFace(faces[i]))
            return false;
        for (std::size_t j = 0; rule.eachPair && j < i; ++j) {
            if (!rule.eachPair(faces[j], faces[i]))
                return false;
        }
    }
    return true;
}

} // namespace lineup
