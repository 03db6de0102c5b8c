#pragma once

#include <lineup/internal/random.h>
#include <lineup/puzzle.h>

// The first 50 tests of each kind. tests/core/designed_test.cpp checks what they cover.
// A seed rotates or mirrors them all in the same way, so the coverage is the same for every seed.
namespace lineup {

std::vector<Puzzle> designedPaths(Random& random);
std::vector<Puzzle> designedHighlights(Random& random);
std::vector<Puzzle> designedDice(Random& random);

} // namespace lineup
