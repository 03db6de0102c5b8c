#pragma once

#include <lineup/internal/generate.h>
#include <lineup/internal/lessons.h>

#include <functional>

namespace lineup {

/// All that generating, dealing and shrinking need to know about one kind of puzzle.
/// A recipe may break the judge's promises: its caller checks, and asks again.
struct Recipes {
    using Visitor = std::function<void(const Puzzle&)>;

    /// Sample inputs, separated by `---` lines.
    std::string_view samples;
    /// Fifty tests that each earn their place. Chance may change them only in ways that keep that so.
    std::vector<Puzzle> (*designed)(Random&);
    /// Visits small puzzles that between them have every possible answer.
    void (*visitSmall)(const Visitor&);
    /// A puzzle aimed at a corner of the rules. Successive turns go round all the corners.
    Puzzle (*cornerCase)(Random&, int turn);
    /// The puzzle with one small change.
    Puzzle (*changed)(const Puzzle&, Random&);
    /// A puzzle of this level that a candidate fits or narrowly misses, or nothing if this try failed.
    std::optional<Puzzle> (*exercise)(Random&, Level, int candidate);
    std::optional<int> (*size)(const Puzzle&);
    /// The puzzles one step simpler, the boldest steps first.
    std::vector<Puzzle> (*simpler)(const Puzzle&);
};

std::vector<Puzzle> designedPaths(Random& random);
std::vector<Puzzle> designedHighlights(Random& random);
std::vector<Puzzle> designedDice(Random& random);

extern const Recipes pathRecipes;
extern const Recipes highlightsRecipes;
extern const Recipes diceRecipes;

inline const Recipes& recipesFor(Kind kind) {
    static constexpr PerKind<const Recipes*> all{
        {{Kind::Path, &pathRecipes}, {Kind::Highlights, &highlightsRecipes}, {Kind::Dice, &diceRecipes}}};
    return *all[kind];
}

} // namespace lineup
