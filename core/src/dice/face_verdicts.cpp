#include <lineup/internal/face_verdicts.h>

#include <algorithm>

namespace lineup {
namespace {

/// The face in every colour and style, with its own number. Changing a number never mends more than
/// changing a colour or a style does.
std::vector<Face> variantsOf(Face face) {
    std::vector<Face> variants;
    for (const Colour colour : allColours) {
        for (const Style style : allStyles)
            variants.push_back({.colour = colour, .number = face.number, .style = style});
    }
    return variants;
}

/// How far one die is from another. Earlier members count for more.
struct DieDistance {
    int changes = 0;
    int changesToInnocentFaces = 0;
    int changesToFirstFace = 0; ///< Of two faces that clash, the later one gives way.

    auto operator<=>(const DieDistance&) const = default;
};

DieDistance distanceBetween(const Dice::Faces& from, const Dice::Faces& to,
                            const std::vector<bool>& innocent) {
    DieDistance distance;
    for (std::size_t face = 0; face < from.size(); ++face) {
        const int colourChanges = from[face].colour == to[face].colour ? 0 : 1;
        const int styleChanges = from[face].style == to[face].style ? 0 : 1;
        const int changes = colourChanges + styleChanges;
        distance.changes += changes;
        if (innocent[face])
            distance.changesToInnocentFaces += changes;
        if (face == 0)
            distance.changesToFirstFace = changes;
    }
    return distance;
}

} // namespace

std::vector<bool> faceVerdicts(const Dice& dice, Collector collector) {
    const auto isRightAlone = [collector](Face face) { return accepts(collector, std::array{face}); };
    std::vector<bool> verdicts;
    for (const Face face : dice.faces()) {
        const auto clashes = [&](Face other) {
            return other != face && isRightAlone(other) && !accepts(collector, std::array{face, other});
        };
        verdicts.push_back(isRightAlone(face) && std::ranges::none_of(dice.faces(), clashes));
    }
    return verdicts;
}

Dice nearestFit(const Dice& dice, Collector collector) {
    const Dice::Faces& faces = dice.faces();
    const std::vector<bool> innocent = faceVerdicts(dice, collector);
    const std::vector<Face> firsts = variantsOf(faces[0]);
    const std::vector<Face> seconds = variantsOf(faces[1]);
    const std::vector<Face> thirds = variantsOf(faces[2]);

    std::vector<Dice::Faces> fitting;
    for (const Face first : firsts) {
        for (const Face second : seconds) {
            for (const Face third : thirds) {
                const Dice::Faces changed{first, second, third};
                if (accepts(collector, changed))
                    fitting.push_back(changed);
            }
        }
    }
    const auto distance = [&](const Dice::Faces& changed) {
        return distanceBetween(faces, changed, innocent);
    };
    return Dice::showing(std::ranges::min(fitting, {}, distance)).value();
}

} // namespace lineup
