#include "gui/drawing/illustrate.h"
#include "presentation/dice_words.h"
#include "presentation/text.h"

#include <lineup/internal/face_verdicts.h>

namespace lineup::app {
namespace {

QString showHint(DiceScene& scene, Collector collector, const DiceProof& proof) {
    scene.hints = proof.die ? std::vector{0, 1} : proof.faces;
    const auto value = [&](std::size_t i) {
        return QString::number(scene.dice.faces().at(scene.hints.at(i)).value());
    };
    if (scene.hints.size() == 1)
        return Text::tr("%1: does the %2 follow the rule?").arg(nameOf(collector), value(0));
    return Text::tr("%1: do the %2 and the %3 follow the rule?").arg(nameOf(collector), value(0), value(1));
}

QString showProof(DiceScene& scene, Collector collector, const DiceProof& proof) {
    scene.verdicts = faceVerdicts(scene.dice, collector);
    if (proof.die) {
        scene.hiddenFaces = {proof.die->begin() + Dice::faceCount, proof.die->end()};
        return Text::tr("%1 could own it, with these hidden faces.").arg(nameOf(collector));
    }
    const QString why = reason(scene.dice, collector);
    return nameOf(collector) + ": " + why.front().toLower() + why.mid(1) + '.';
}

} // namespace

Illustration illustrate(const Dice& dice, const Viewpoint& viewpoint) {
    DiceScene scene{.dice = dice, .leaveRoomForHiddenFaces = viewpoint.leaveRoomForHiddenFaces};
    QString caption;
    if (viewpoint.candidate) {
        const Collector collector = Dice::candidates.at(*viewpoint.candidate);
        const DiceProof proof = prove(dice, collector);
        caption = viewpoint.hintOnly ? showHint(scene, collector, proof) : showProof(scene, collector, proof);
    }
    return {scene, caption};
}

} // namespace lineup::app
