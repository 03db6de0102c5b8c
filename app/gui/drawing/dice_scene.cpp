#include "gui/drawing/illustrate.h"
#include "presentation/dice_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

QString showHint(DiceScene& scene, Collector collector, const DiceProof& proof) {
    scene.hints = proof.die ? std::vector{0, 1} : proof.faces;
    const auto value = [&](std::size_t i) {
        return QString::number(scene.dice.faces().at(scene.hints.at(i)).value());
    };
    if (scene.hints.size() == 1)
        return Text::tr("%1: does the %2 keep the rule?").arg(nameOf(collector), value(0));
    return Text::tr("%1: do the %2 and the %3 keep the rule?").arg(nameOf(collector), value(0), value(1));
}

/// The face in each other colour, and then in each other style.
std::vector<Face> variantsOf(Face face) {
    std::vector<Face> variants(allColours.size(), face);
    for (std::size_t i = 0; i < allColours.size(); ++i)
        variants[i].colour = allColours.at(i);
    for (const Style style : allStyles)
        variants.push_back({face.colour, face.number, style});
    return variants;
}

/// A change to a blamed face that mends the whole die or, if none does, the fault that is shown.
Face mendedFace(const Dice& dice, Collector collector, const std::vector<int>& blamed) {
    for (const int index : blamed) {
        for (const Face face : variantsOf(dice.faces().at(index))) {
            if (fits(dice.withFace(index, face), collector))
                return face;
        }
    }
    const std::vector<Face> variants = variantsOf(dice.faces().at(blamed.back()));
    return *std::ranges::find_if(variants, [&](Face face) {
        const std::array pair{face, dice.faces().at(blamed.front())};
        return accepts(collector, std::span(pair).first(blamed.size()));
    });
}

QString showProof(DiceScene& scene, Collector collector, const DiceProof& proof) {
    if (proof.die) {
        scene.ticked = true;
        scene.flatFaces = {proof.die->begin() + Dice::faceCount, proof.die->end()};
        scene.flatTitle = Text::tr("hidden faces");
        return Text::tr("%1 could own it, with these hidden faces.").arg(nameOf(collector));
    }
    scene.faults = proof.faces;
    scene.flatFaces = {mendedFace(scene.dice, collector, proof.faces)};
    scene.flatTitle = Text::tr("keeps the rule");
    const QString why = reason(scene.dice, collector);
    return nameOf(collector) + ": " + why.front().toLower() + why.mid(1) + '.';
}

} // namespace

Illustration illustrate(const Dice& dice, const Viewpoint& viewpoint) {
    DiceScene scene{dice, viewpoint.leaveRoomForHiddenFaces};
    QString caption;
    if (viewpoint.candidate) {
        const Collector collector = Dice::candidates.at(*viewpoint.candidate);
        caption = (viewpoint.hintOnly ? showHint : showProof)(scene, collector, prove(dice, collector));
    }
    return {scene, caption};
}

} // namespace lineup::app
