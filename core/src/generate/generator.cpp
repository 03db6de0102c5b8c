#include "generate/recipes.h"

#include <lineup/internal/validate.h>
#include <lineup/text/write.h>

#include <algorithm>
#include <map>
#include <mutex>

namespace lineup {
namespace {

/// How often to ask a recipe for something new before settling for a repeat.
constexpr int patience = 24;

const Recipes& recipesFor(Kind kind) {
    static constexpr PerKind<const Recipes*> all{
        {{Kind::Path, &pathRecipes}, {Kind::Highlights, &highlightsRecipes}, {Kind::Dice, &diceRecipes}}};
    return *all[kind];
}

using Stock = std::map<Answer, std::vector<Puzzle>>;

/// An even sample of the small puzzles behind each answer that the judge can ask for.
Stock gatherStock(Kind kind) {
    constexpr int perAnswer = 128;
    Stock stock;
    std::map<Answer, int> seen;
    Random random(0);
    recipesFor(kind).visitSmall([&](const Puzzle& puzzle) {
        const Answer answer = solve(puzzle);
        if (answer.empty() && !keepsPromises(puzzle))
            return;
        const int count = ++seen[answer];
        if (count <= perAnswer)
            stock[answer].push_back(puzzle);
        else if (const int place = random.below(count); place < perAnswer)
            stock[answer][place] = puzzle;
    });
    return stock;
}

const Stock& stockFor(Kind kind) {
    static PerKind<Stock> stocks;
    static PerKind<std::once_flag> gathered;
    std::call_once(gathered[kind], [&] { stocks[kind] = gatherStock(kind); });
    return stocks[kind];
}

} // namespace

std::vector<Puzzle> samples(Kind kind) {
    std::vector<Puzzle> puzzles;
    for (const Reading& reading : readAll(recipesFor(kind).samples, {.required = kind}))
        puzzles.push_back(reading.puzzle.value());
    return puzzles;
}

Generator::Generator(Kind kind, std::uint64_t seed) : m_kind(kind), m_random(seed) {}

Puzzle Generator::next() {
    if (m_missing.empty()) {
        for (const auto& entry : stockFor(m_kind))
            m_missing.push_back(entry.first);
    }
    Puzzle puzzle = m_turn % 2 == 0 ? cornerCase(m_turn / 2) : withMissingAnswer();
    constexpr int longestRun = 1 << 30;
    m_turn = (m_turn + 1) % longestRun;
    remember(puzzle);
    return puzzle;
}

Puzzle Generator::cornerCase(int turn) {
    std::optional<Puzzle> best;
    for (int attempt = 0; attempt < patience || !best; ++attempt) {
        Puzzle puzzle = recipesFor(m_kind).cornerCase(m_random, turn);
        if (!keepsPromises(puzzle))
            continue;
        if (!isRecent(puzzle) && std::ranges::count(m_missing, solve(puzzle)) > 0)
            return puzzle;
        if (!best || isRecent(*best))
            best = std::move(puzzle);
    }
    return *best;
}

Puzzle Generator::withMissingAnswer() {
    constexpr int mostChanges = 120;
    const Answer answer = m_random.pick(m_missing);
    Puzzle puzzle = m_random.pick(stockFor(m_kind).at(answer));
    const int changes = m_random.below(m_random.between(1, mostChanges));
    for (int i = 0; i < changes || (isRecent(puzzle) && i < changes + patience); ++i) {
        Puzzle other = recipesFor(m_kind).changed(puzzle, m_random);
        if (solve(other) == answer && keepsPromises(other))
            puzzle = std::move(other);
    }
    return puzzle;
}

bool Generator::isRecent(const Puzzle& puzzle) const {
    return m_recent.contains(toText(puzzle));
}

void Generator::remember(const Puzzle& puzzle) {
    constexpr std::size_t memory = 4096;
    if (m_recent.size() == memory)
        m_recent.clear();
    m_recent.insert(toText(puzzle));
    std::erase(m_missing, solve(puzzle));
}

Puzzle Dealer::deal(Kind kind, Level level) {
    constexpr std::size_t memory = 3;
    auto& lastAnswers = m_lastAnswers[kind];
    for (int attempt = 0;;) {
        const auto puzzle = recipesFor(kind).exercise(m_random, level);
        if (!puzzle || !keepsPromises(*puzzle))
            continue;
        const Answer answer = solve(*puzzle);
        if (std::ranges::count(lastAnswers, answer) > 0 && ++attempt < 10 * patience)
            continue;
        lastAnswers.push_back(answer);
        if (lastAnswers.size() > memory)
            lastAnswers.pop_front();
        return *puzzle;
    }
}

std::vector<Puzzle> simplerPuzzles(const Puzzle& puzzle) {
    std::vector<Puzzle> puzzles = recipesFor(kindOf(puzzle)).simpler(puzzle);
    std::erase_if(puzzles, [](const Puzzle& other) { return !keepsPromises(other); });
    return puzzles;
}

} // namespace lineup
