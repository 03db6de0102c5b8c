#pragma once

#include <lineup/dice/dice.h>

// A verdict on every face of a die, where `prove` stops at the first fault.
namespace lineup {

/// Whether each face keeps the rule. A face fails if it breaks the rule alone, or clashes with another face
/// that does not. All are true exactly when the collector fits.
LINEUP_EXPORT std::vector<bool> faceVerdicts(const Dice& dice, Collector collector);

/// A die that the collector fits, with the fewest colours and styles changed.
LINEUP_EXPORT Dice nearestFit(const Dice& dice, Collector collector);

} // namespace lineup
