#pragma once

#include <lineup/internal/generate.h>

#include <functional>

namespace lineup {

/// All that generating, dealing and shrinking need to know about one kind of puzzle.
/// A recipe may break the judge's promises: its caller checks, and asks again.
struct Recipes {
    using Visitor = std::function<void(const Puzzle&)>;

    /// Sample inputs, separated by `---` lines.
    std::string_view samples;
    /// Visits small puzzles that between them have every possible answer.
    void (*visitSmall)(const Visitor&);
    /// A puzzle aimed at a corner of the rules. Successive turns go round all the corners.
    Puzzle (*cornerCase)(Random&, int turn);
    /// The puzzle with one small change.
    Puzzle (*changed)(const Puzzle&, Random&);
    /// A puzzle of this level, or nothing if this try missed.
    std::optional<Puzzle> (*exercise)(Random&, Level);
    /// The puzzles one step simpler, the boldest steps first.
    std::vector<Puzzle> (*simpler)(const Puzzle&);
};

extern const Recipes pathRecipes;
extern const Recipes highlightsRecipes;
extern const Recipes diceRecipes;

} // namespace lineup
