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

constexpr int perAnswer = 128;
using Stock = std::map<Answer, std::vector<Puzzle>>;

/// An even sample of the small puzzles behind each answer that the judge can ask for.
Stock gatherStock(Kind kind) {

    Stock stock;
    std::map<Answer, int> seen;
    Random random(0);
    recipesFor(kind).visitSmall([&](const Puzzle& puzzle) {
        const Answer answer = solve(puzzle);
        if (answer.empty() && !meetsConstraints(puzzle))
            return;
        const int count = ++seen[answer];
        if (count <= perAnswer)
            stock[answer].push_back(puzzle);
        else if (const int place = random.below(count); place < perAnswer)
            stock[answer][place] = puzzle;
    });
    return stock;
}

std::size_t fingerprint(const Puzzle& puzzle) {
    return std::hash<std::string>()(toText(puzzle));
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

Generator::Generator(Kind kind, std::uint64_t seed) : m_kind(kind), m_random(seed) {
    std::ranges::copy(recipesFor(kind).designed(m_random), std::back_inserter(m_designed));
    for (const Puzzle& sample : samples(kind))
        m_given.insert(fingerprint(sample));
}

Puzzle Generator::next() {
    Puzzle puzzle = choose();
    note(puzzle);
    return puzzle;
}

void Generator::note(const Puzzle& puzzle) {
    constexpr std::size_t memory = 100'000;
    if (m_given.size() == memory)
        m_given.clear();
    m_given.insert(fingerprint(puzzle));
    ++m_turn;
    if (meetsConstraints(puzzle)) {
        Record& record = m_records[solve(puzzle)];
        record = {m_turn, record.uses + 1};
    }
}

Puzzle Generator::choose() {
    constexpr int longestWait = 500;
    const auto lastTurn = [](const auto& entry) { return entry.second.lastTurn; };
    if (const auto oldest = std::ranges::min_element(m_records, {}, lastTurn);
        oldest != m_records.end() && m_turn + 1 - lastTurn(*oldest) >= longestWait)
        return withAnswer(oldest->first);
    while (!m_designed.empty()) {
        Puzzle puzzle = std::move(m_designed.front());
        m_designed.pop_front();
        if (isNew(puzzle))
            return puzzle;
    }
    if (m_turn % 2 == 0)
        return cornerCase();
    std::optional<Answer> wanted;
    for (const auto& [answer, puzzles] : stockFor(m_kind)) {
        if ((m_records[answer].uses == 0 || canSpare(answer)) &&
            (!wanted || m_records[answer].lastTurn < m_records[*wanted].lastTurn))
            wanted = answer;
    }
    const Puzzle puzzle = withAnswer(wanted.value());
    return isNew(puzzle) ? puzzle : cornerCase();
}

Puzzle Generator::cornerCase() {
    constexpr int longestRound = 1 << 30;
    while (true) {
        const int corner = std::exchange(m_corner, (m_corner + 1) % longestRound);
        for (int attempt = 0; attempt < patience; ++attempt) {
            Puzzle puzzle = recipesFor(m_kind).cornerCase(m_random, corner);
            if (meetsConstraints(puzzle) && isNew(puzzle) && canSpare(solve(puzzle)))
                return puzzle;
        }
    }
}

/// A repeat only if all of the answer's stock has been given, and changing it found nothing new.
Puzzle Generator::withAnswer(Answer answer) {
    constexpr int mostChanges = 120;
    const std::vector<Puzzle>& stock = stockFor(m_kind).at(answer);
    Puzzle puzzle = m_random.pick(stock);
    const int changes = m_random.below(m_random.between(1, mostChanges));
    const int most = changes + (canSpare(answer) ? patience : patience * mostChanges);
    for (int i = 0; i < changes || (i < most && !isNew(puzzle)); ++i) {
        Puzzle other = recipesFor(m_kind).changed(puzzle, m_random);
        if (solve(other) == answer && meetsConstraints(other))
            puzzle = std::move(other);
    }
    if (isNew(puzzle))
        return puzzle;
    const auto unused = std::ranges::find_if(stock, [this](const Puzzle& other) { return isNew(other); });
    return unused == stock.end() ? puzzle : *unused;
}

/// The last few puzzles of a rare answer are kept for when it is due.
bool Generator::canSpare(Answer answer) {
    constexpr std::size_t reserve = 12;
    const std::size_t known = stockFor(m_kind).at(answer).size();
    return known == perAnswer || m_records[answer].uses + reserve < known;
}

bool Generator::isNew(const Puzzle& puzzle) const {
    return !m_given.contains(fingerprint(puzzle));
}

std::vector<Puzzle> standardTests(Kind kind) {
    Random random(1);
    return recipesFor(kind).designed(random);
}

std::vector<Puzzle> simplerPuzzles(const Puzzle& puzzle) {
    std::vector<Puzzle> puzzles = recipesFor(kindOf(puzzle)).simpler(puzzle);
    std::erase_if(puzzles, [](const Puzzle& other) { return !meetsConstraints(other); });
    return puzzles;
}

} // namespace lineup
