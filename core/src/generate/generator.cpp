#include "generate/recipes.h"

#include <lineup/internal/validate.h>
#include <lineup/text/write.h>

#include <algorithm>
#include <mutex>

namespace lineup {
namespace {

/// How many times to retry for a puzzle that has not been generated yet.
constexpr int maxAttempts = 24;

constexpr int maxPoolSize = 128;
using PuzzlePools = std::map<Answer, std::vector<Puzzle>>;

/// For each answer that the judge can ask for, a uniform (reservoir) sample of its small puzzles.
PuzzlePools buildPools(Kind kind) {
    PuzzlePools pools;
    std::map<Answer, int> seen;
    Random random(0);
    recipesFor(kind).forEachSmall([&](const Puzzle& puzzle) {
        const Answer answer = solve(puzzle);
        if (answer.empty() && !meetsConstraints(puzzle))
            return;
        const int count = ++seen[answer];
        if (count <= maxPoolSize) {
            pools[answer].push_back(puzzle);
            return;
        }
        const int slot = random.below(count);
        if (slot < maxPoolSize)
            pools[answer][slot] = puzzle;
    });
    return pools;
}

std::size_t puzzleHash(const Puzzle& puzzle) {
    return std::hash<std::string>()(toText(puzzle));
}

const PuzzlePools& poolsFor(Kind kind) {
    static PerKind<PuzzlePools> pools;
    static PerKind<std::once_flag> built;
    std::call_once(built[kind], [&] { pools[kind] = buildPools(kind); });
    return pools[kind];
}

} // namespace

std::vector<Puzzle> samples(Kind kind) {
    static const PerKind<std::vector<Puzzle>> all([](Kind each) {
        std::vector<Puzzle> puzzles;
        for (const Reading& reading : readAll(recipesFor(each).samples, {.required = each}))
            puzzles.push_back(reading.puzzle.value());
        return puzzles;
    });
    return all[kind];
}

Generator::Generator(Kind kind, std::uint64_t seed) : m_kind(kind), m_random(seed) {
    std::ranges::copy(recipesFor(kind).designedTests(m_random), std::back_inserter(m_designed));
    for (const Puzzle& sample : samples(kind))
        m_seen.insert(puzzleHash(sample));
}

Puzzle Generator::next() {
    Puzzle puzzle = choose();
    note(puzzle);
    return puzzle;
}

void Generator::note(const Puzzle& puzzle) {
    constexpr std::size_t maxRemembered = 100'000;
    if (m_seen.size() == maxRemembered)
        m_seen.clear();
    m_seen.insert(puzzleHash(puzzle));
    ++m_testCount;
    if (meetsConstraints(puzzle)) {
        AnswerUsage& usage = m_usage[solve(puzzle)];
        usage.lastTest = m_testCount;
        ++usage.uses;
    }
}

Puzzle Generator::choose() {
    if (const auto answer = overdueAnswer())
        return puzzleWithAnswer(*answer);
    while (!m_designed.empty()) {
        Puzzle puzzle = std::move(m_designed.front());
        m_designed.pop_front();
        if (isNew(puzzle))
            return puzzle;
    }
    if (m_testCount % 2 == 0)
        return cornerCase();
    const Puzzle puzzle = puzzleWithAnswer(leastRecentAnswer());
    return isNew(puzzle) ? puzzle : cornerCase();
}

/// The answer that the next test must have, so that no answer is missing from 500 tests in a row.
std::optional<Answer> Generator::overdueAnswer() const {
    constexpr int maxAnswerGap = 500;
    const auto oldest =
        std::ranges::min_element(m_usage, {}, [](const auto& entry) { return entry.second.lastTest; });
    if (oldest == m_usage.end())
        return std::nullopt;
    const auto& [answer, usage] = *oldest;
    const std::int64_t nextTest = m_testCount + 1;
    if (nextTest - usage.lastTest < maxAnswerGap)
        return std::nullopt;
    return answer;
}

/// Of the answers that are unused or have puzzles to spare.
Answer Generator::leastRecentAnswer() {
    std::optional<Answer> oldest;
    for (const auto& [answer, puzzles] : poolsFor(m_kind)) {
        const bool isAvailable = m_usage[answer].uses == 0 || hasSparePuzzles(answer);
        if (!isAvailable)
            continue;
        if (!oldest || m_usage[answer].lastTest < m_usage[*oldest].lastTest)
            oldest = answer;
    }
    return oldest.value();
}

/// A designed test, turned another way and changed as little as makes it new, or a hard practice puzzle.
Puzzle Generator::cornerCase() {
    const Recipes& recipes = recipesFor(m_kind);
    while (true) {
        if (m_cornerCases.empty())
            m_cornerCases = recipes.designedTests(m_random);
        std::optional<Puzzle> puzzle = m_cornerCases.back();
        if (m_random.oneIn(3))
            puzzle = recipes.practicePuzzle(m_random, Level::Hard, m_random.below(candidateCount(m_kind)));
        else
            m_cornerCases.pop_back();
        if (!puzzle)
            continue;
        for (int attempt = 0; attempt < maxAttempts && meetsConstraints(*puzzle); ++attempt) {
            if (isNew(*puzzle) && hasSparePuzzles(solve(*puzzle)))
                return *puzzle;
            puzzle = recipes.mutate(*puzzle, m_random);
        }
    }
}

/// Repeats a test only if the answer's pool is used up and mutation finds nothing new.
Puzzle Generator::puzzleWithAnswer(Answer answer) {
    constexpr int maxMutations = 120;
    const std::vector<Puzzle>& pool = poolsFor(m_kind).at(answer);
    Puzzle puzzle = m_random.pick(pool);
    const int mutations = m_random.below(m_random.between(1, maxMutations));
    const int maxSteps = mutations + (hasSparePuzzles(answer) ? maxAttempts : maxAttempts * maxMutations);
    for (int step = 0; step < maxSteps; ++step) {
        if (step >= mutations && isNew(puzzle))
            break;
        Puzzle other = recipesFor(m_kind).mutate(puzzle, m_random);
        if (solve(other) == answer && meetsConstraints(other))
            puzzle = std::move(other);
    }
    if (isNew(puzzle))
        return puzzle;
    const auto unused = std::ranges::find_if(pool, [this](const Puzzle& other) { return isNew(other); });
    return unused == pool.end() ? puzzle : *unused;
}

/// A rare answer's last few puzzles are reserved, so that it can recur every 500 tests without a repeat.
bool Generator::hasSparePuzzles(Answer answer) {
    constexpr std::size_t reserve = 12;
    const std::size_t poolSize = poolsFor(m_kind).at(answer).size();
    return poolSize == maxPoolSize || m_usage[answer].uses + reserve < poolSize;
}

bool Generator::isNew(const Puzzle& puzzle) const {
    return !m_seen.contains(puzzleHash(puzzle));
}

std::vector<Puzzle> standardTests(Kind kind) {
    Random random(1);
    return recipesFor(kind).designedTests(random);
}

std::vector<Puzzle> simplerPuzzles(const Puzzle& puzzle) {
    std::vector<Puzzle> puzzles = recipesFor(kindOf(puzzle)).shrink(puzzle);
    std::erase_if(puzzles, [](const Puzzle& other) { return !meetsConstraints(other); });
    return puzzles;
}

} // namespace lineup
