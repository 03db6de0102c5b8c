#include "generate/recipes.h"

#include <lineup/internal/validate.h>

#include <algorithm>
#include <map>
#include <mutex>

namespace lineup {
namespace {

struct Card {
    Puzzle puzzle;
    Answer answer;
    int candidate; ///< Whom it was built around.
};

/// As many different puzzles for each candidate, as far as the level has them.
std::vector<Card> makeDeck(Kind kind, Level level, int each, Random& random) {
    constexpr int triesPerCard = 150;
    std::vector<Card> deck;
    for (const int candidate : Answer::everyone(kind)) {
        for (int made = 0, tries = 0; made < each && tries < each * triesPerCard; ++tries) {
            const auto puzzle = recipesFor(kind).exercise(random, level, candidate);
            if (puzzle && std::ranges::count(deck, *puzzle, &Card::puzzle) == 0) {
                deck.push_back({*puzzle, solve(*puzzle), candidate});
                ++made;
            }
        }
    }
    random.shuffle(deck);
    return deck;
}

int drawCandidate(Kind kind, const Weaknesses& weaknesses, Random& random) {
    std::vector<int> lots;
    for (const int candidate : Answer::everyone(kind))
        lots.insert(lots.end(), 1 + (candidate < std::ssize(weaknesses) ? weaknesses[candidate] : 0),
                    candidate);
    return random.pick(lots);
}

std::vector<Goal> findGoals(Kind kind) {
    struct Ease {
        std::optional<int> fewest;
        int ways = 0;
    };
    // The small puzzles include every one up to some size, and have every answer, so the least among them
    // is the least of all.
    std::map<Answer, Ease> found;
    recipesFor(kind).visitSmall([&](const Puzzle& puzzle) {
        if (!meetsConstraints(puzzle))
            return;
        Ease& ease = found[solve(puzzle)];
        if (ease.ways == 0 || sizeOf(puzzle) < ease.fewest)
            ease = {sizeOf(puzzle)};
        ease.ways += sizeOf(puzzle) == ease.fewest ? 1 : 0;
    });
    std::vector<Goal> ordered;
    ordered.reserve(found.size());
    for (const auto& [answer, ease] : found)
        ordered.push_back({answer, ease.fewest});
    // Finding a lineup by trying things is as easy as a first small try is likely to have it.
    std::ranges::sort(ordered, {}, [&](const Goal& goal) {
        return std::tuple(std::max(1, goal.fewest.value_or(1)), -found[goal.answer].ways, goal.answer);
    });
    return ordered;
}

} // namespace

std::vector<Puzzle> deal(Kind kind, Level level, int count, Random& random, const Weaknesses& weaknesses) {
    constexpr int smallestShare = 16;
    std::vector<Card> deck = makeDeck(kind, level, std::max(count / 2, smallestShare), random);
    std::vector<Puzzle> hand;
    std::map<Answer, int> times;
    Answer neverIn = Answer::everyone(kind);
    Answer neverOut = neverIn;
    while (std::ssize(hand) < count && !deck.empty()) {
        const int drawn = drawCandidate(kind, weaknesses, random);
        const auto best = std::ranges::max_element(deck, {}, [&](const Card& card) {
            const int news = (card.answer & neverIn).size() + (neverOut - card.answer).size();
            return std::tuple(news, card.candidate == drawn, -times[card.answer]);
        });
        neverIn = neverIn - best->answer;
        neverOut = neverOut & best->answer;
        ++times[best->answer];
        hand.push_back(best->puzzle);
        deck.erase(best);
    }
    random.shuffle(hand);
    return hand;
}

const std::vector<Goal>& goals(Kind kind) {
    static PerKind<std::vector<Goal>> all;
    static PerKind<std::once_flag> found;
    std::call_once(found[kind], [&] { all[kind] = findGoals(kind); });
    return all[kind];
}

std::optional<int> sizeOf(const Puzzle& puzzle) {
    return recipesFor(kindOf(puzzle)).size(puzzle);
}

} // namespace lineup
