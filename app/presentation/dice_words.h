#pragma once

#include <lineup/puzzle.h>

#include <QString>

// Names and sentences for Dice.
namespace lineup::app {

struct CollectorWords {
    QString name;
    QString rule;
};

CollectorWords collectorWords(Collector collector);
QString nameOf(Collector collector);

/// In lower case, and agreeing with the word for a face.
QString nameOf(Colour colour);
QString nameOf(Style style);
/// "Top face", for one of the three that are visible, from 0.
QString nameOfFace(int index);
/// "4, yellow, dots".
QString nameOf(Face face);

/// One line that says why the collector fits, or why not.
QString reason(const Dice& dice, Collector collector);

} // namespace lineup::app
