#pragma once

#include <lineup/puzzle.h>

#include <QString>

namespace lineup::app {

QString nameOf(Collector collector);
QString ruleOf(Collector collector);

/// In lower case, and agreeing with the word for a face.
QString nameOf(Colour colour);
QString nameOf(Style style);
/// "4, yellow, dots".
QString nameOf(Face face);
/// Where face 0, 1 or 2 is on the drawn die.
QString facePlace(int index);

QString reason(const Dice& dice, Collector collector);

} // namespace lineup::app
