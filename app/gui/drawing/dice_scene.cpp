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

/// The last of the blamed faces in another colour or, failing that, another style, so that they keep the
/// rule.
Face mendedFace(const Dice& dice, Collector collector, const std::vector<int>& blamed) {
    const Face wrong = dice.faces().at(blamed.back());
    std::vector<Face> options;
    options.reserve(allColours.size() + allStyles.size());
    for (const Colour colour : allColours)
        options.push_back({colour, wrong.number, wrong.style});
    for (const Style style : allStyles)
        options.push_back({wrong.colour, wrong.number, style});
    const auto keepsRule = [&](Face face) {
        const std::array pair{face, dice.faces().at(blamed.front())};
        return accepts(collector, std::span(pair).first(blamed.size()));
    };
    const auto fitsWhole = [&](Face face) { return fits(dice.withFace(blamed.back(), face), collector); };
    const auto best = std::ranges::find_if(options, fitsWhole);
    return best != options.end() ? *best : *std::ranges::find_if(options, keepsRule);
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
