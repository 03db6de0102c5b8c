#include "generate/recipes.h"

#include <lineup/internal/validate.h>

#include <algorithm>
#include <map>
#include <mutex>

namespace lineup {
namespace {

struct PracticePuzzle {
    Puzzle puzzle;
    Answer answer;
    int candidate; ///< The candidate that it was generated for.
};

/// `perCandidate` distinct puzzles for each candidate, or fewer if the level does not have that many.
std::vector<PracticePuzzle> makePracticePool(Kind kind, Level level, int perCandidate, Random& random) {
    constexpr int triesPerPuzzle = 150;
    std::vector<PracticePuzzle> pool;
    for (const int candidate : Answer::everyone(kind)) {
        for (int made = 0, tries = 0; made < perCandidate && tries < perCandidate * triesPerPuzzle; ++tries) {
            const auto puzzle = recipesFor(kind).practicePuzzle(random, level, candidate);
            if (puzzle && std::ranges::count(pool, *puzzle, &PracticePuzzle::puzzle) == 0) {
                pool.push_back({*puzzle, solve(*puzzle), candidate});
                ++made;
            }
        }
    }
    random.shuffle(pool);
    return pool;
}

int pickWeightedCandidate(Kind kind, const Weaknesses& weaknesses, Random& random) {
    std::vector<int> weighted;
    for (const int candidate : Answer::everyone(kind))
        weighted.insert(weighted.end(), 1 + (candidate < std::ssize(weaknesses) ? weaknesses[candidate] : 0),
                        candidate);
    return random.pick(weighted);
}

std::vector<Goal> findGoals(Kind kind) {
    // `forEachSmall` visits every puzzle up to some size, and every answer occurs among them, so the
    // minimum found here is the true minimum.
    std::map<Answer, std::map<std::optional<int>, int>> countsBySize;
    recipesFor(kind).forEachSmall([&](const Puzzle& puzzle) {
        if (meetsConstraints(puzzle))
            ++countsBySize[solve(puzzle)][sizeOf(puzzle)];
    });
    std::vector<Goal> ordered;
    ordered.reserve(countsBySize.size());
    for (const auto& [answer, counts] : countsBySize)
        ordered.push_back({answer, counts.begin()->first});
    // Easiest first: a goal is easier if its smallest puzzle is smaller, or if more puzzles have that size.
    std::ranges::sort(ordered, {}, [&](const Goal& goal) {
        const int smallestCount = countsBySize[goal.answer][goal.minimumSize];
        return std::tuple(std::max(1, goal.minimumSize.value_or(1)), -smallestCount, goal.answer);
    });
    return ordered;
}

} // namespace

std::vector<Puzzle> deal(Kind kind, Level level, int count, Random& random, const Weaknesses& weaknesses) {
    constexpr int minPerCandidate = 16;
    std::vector<PracticePuzzle> pool =
        makePracticePool(kind, level, std::max(count / 2, minPerCandidate), random);
    std::vector<Puzzle> chosen;
    std::map<Answer, int> answerUses;
    Answer notYetFitted = Answer::everyone(kind);
    Answer notYetFailed = notYetFitted;
    while (std::ssize(chosen) < count && !pool.empty()) {
        const int preferred = pickWeightedCandidate(kind, weaknesses, random);
        const auto best = std::ranges::max_element(pool, {}, [&](const PracticePuzzle& entry) {
            const int newOutcomes =
                (entry.answer & notYetFitted).size() + (notYetFailed - entry.answer).size();
            return std::tuple(newOutcomes, entry.candidate == preferred, -answerUses[entry.answer]);
        });
        notYetFitted = notYetFitted - best->answer;
        notYetFailed = notYetFailed & best->answer;
        ++answerUses[best->answer];
        chosen.push_back(best->puzzle);
        pool.erase(best);
    }
    random.shuffle(chosen);
    return chosen;
}

const std::vector<Goal>& goals(Kind kind) {
    static PerKind<std::vector<Goal>> all;
    static PerKind<std::once_flag> found;
    std::call_once(found[kind], [&] { all[kind] = findGoals(kind); });
    return all[kind];
}

std::optional<int> sizeOf(const Puzzle& puzzle) {
    if (const auto* path = std::get_if<Path>(&puzzle))
        return path->moveCount();
    const auto* highlights = std::get_if<Highlights>(&puzzle);
    return highlights ? std::optional(highlights->lit.size()) : std::nullopt;
}

} // namespace lineup
