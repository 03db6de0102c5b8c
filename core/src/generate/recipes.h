#pragma once

#include <lineup/internal/generate.h>
#include <lineup/internal/lessons.h>

#include <functional>

namespace lineup {

/// The functions that generate and shrink one kind of puzzle.
/// A result may break the judge's constraints, so the caller checks it and retries.
struct Recipes {
    using Visitor = std::function<void(const Puzzle&)>;

    /// Sample inputs, separated by `---` lines.
    std::string_view samples;
    /// The 50 tests that cover the rules. `Random` only mirrors or reorders them and fills in long walks.
    std::vector<Puzzle> (*designedTests)(Random&);
    /// Visits a set of small puzzles in which every possible answer occurs.
    void (*forEachSmall)(const Visitor&);
    /// The puzzle with one small change.
    Puzzle (*mutate)(const Puzzle&, Random&);
    /// A puzzle of this level that a candidate fits or narrowly misses, or nothing if this try failed.
    std::optional<Puzzle> (*practicePuzzle)(Random&, Level, int candidate);
    /// The puzzle with one detail changed, and no longer than it was.
    Puzzle (*nudge)(const Puzzle&, Random&);
    /// The puzzles one step simpler, the largest reductions first.
    std::vector<Puzzle> (*shrink)(const Puzzle&);
};

extern const Recipes pathRecipes;
extern const Recipes highlightsRecipes;
extern const Recipes diceRecipes;

inline const Recipes& recipesFor(Kind kind) {
    static constexpr PerKind<const Recipes*> all{
        {{Kind::Path, &pathRecipes}, {Kind::Highlights, &highlightsRecipes}, {Kind::Dice, &diceRecipes}}};
    return *all[kind];
}

} // namespace lineup
