#include "gui/drawing/illustrate.h"
#include "presentation/dice_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

QString showHint(DiceScene& scene, Collector collector, const DiceProof& proof) {
    scene.spotlights = proof.die ? std::vector{0, 1} : proof.faces;
    const auto value = [&](std::size_t i) {
        return QString::number(scene.dice.faces().at(scene.spotlights.at(i)).value());
    };
    if (scene.spotlights.size() == 1)
        return Text::tr("%1: look at the %2. Does it keep the rule?").arg(nameOf(collector), value(0));
    return Text::tr("%1: look at the %2 and the %3. Do they keep the rule?")
        .arg(nameOf(collector), value(0), value(1));
}

QString showProof(DiceScene& scene, Collector collector, const DiceProof& proof) {
    if (proof.die) {
        scene.unfolded = true;
        scene.hidden = Dice::Faces{proof.die->at(3), proof.die->at(4), proof.die->at(5)};
        return Text::tr(
                   "%1 could own the die that is unfolded here. Its three hidden faces have dashed frames.")
            .arg(nameOf(collector));
    }
    scene.faults = proof.faces;
    const QString caption = proof.faces.size() == 1
                                ? Text::tr("%1: the crossed face breaks the rule “%2”.")
                                : Text::tr("%1: the two crossed faces together break the rule “%2”.");
    return caption.arg(nameOf(collector), ruleOf(collector));
}

} // namespace

Illustration illustrate(const Dice& dice, const Viewpoint& viewpoint) {
    DiceScene scene{dice, viewpoint.unfolded};
    QString caption;
    if (viewpoint.candidate) {
        const Collector collector = Dice::candidates.at(*viewpoint.candidate);
        caption = (viewpoint.hintOnly ? showHint : showProof)(scene, collector, prove(dice, collector));
    }
    return {scene, caption};
}

} // namespace lineup::app
