#include "support/reference.h"

#include <algorithm>
#include <cstdlib>

namespace lineup::reference {
namespace {

/// The lines from a square, each running outwards. A jump is a line of one square.
std::vector<std::vector<Square>> linesFrom(Piece piece, Square origin) {
    std::vector<std::vector<Square>> lines;
    const bool slides = piece != Piece::King && piece != Piece::Knight;
    const int reach = piece == Piece::Knight ? 2 : 1;
    for (int dx = -reach; dx <= reach; ++dx) {
        for (int dy = -reach; dy <= reach; ++dy) {
            std::vector<Square> line;
            for (int n = 1; n <= (slides ? 7 : 1); ++n) {
                const auto square = Square::at(origin.file() + (n * dx), origin.rank() + (n * dy));
                if (square && canMove(piece, origin, *square))
                    line.push_back(*square);
            }
            lines.push_back(line);
        }
    }
    return lines;
}

SquareSet litRuns(Piece piece, Square origin, SquareSet lit) {
    // Cached, so that the benchmarks compare the core with a search and not with an allocator.
    static const auto table = [] {
        std::array<std::array<std::vector<std::vector<Square>>, 64>, 7> all;
        for (const Piece each : Highlights::candidates) {
            for (const Square square : SquareSet::all())
                all.at(static_cast<int>(each)).at(square.index()) = linesFrom(each, square);
        }
        return all;
    }();
    SquareSet reached;
    for (const auto& line : table.at(static_cast<int>(piece)).at(origin.index())) {
        for (std::size_t i = 0; i < line.size() && lit.contains(line[i]); ++i)
            reached.insert(line[i]);
    }
    return reached;
}

bool fitsNaively(const Path& path, Piece piece) {
    return !firstBadMove(piece, path.squares());
}
bool fitsNaively(const Dice& dice, Collector collector) {
    return keepsRule(collector, dice.faces());
}
bool fitsNaively(const Highlights& highlights, Piece piece) {
    return reachesAll(piece, highlights.lit, highlights.lit);
}

bool allows(Collector collector, Face a, Face b) {
    const bool plain = a.colour == Colour::Black || a.colour == Colour::White;
    const int n = a.value();
    switch (collector) {
    case Collector::John: return a.style == Style::Dots;
    case Collector::David: return a.style == Style::Dots || a.style == Style::Digit;
    case Collector::Peter: return a.colour == Colour::White;
    case Collector::Robert: return plain;
    case Collector::Mark: return plain && (a.colour == Colour::Black) == (n % 2 == 0);
    case Collector::Paul: return (a.style != Style::Digit) == (n == 1 || n == 4 || n == 6);
    case Collector::Patrick: return !plain && a.colour == b.colour;
    case Collector::Jack: return a.colour == Colour::Yellow || a.style != Style::Roman;
    case Collector::Max: return a.number == b.number || a.colour != b.colour;
    case Collector::Alex: break;
    }
    return a.style == b.style ? a.colour == b.colour : a.colour != b.colour;
}

} // namespace

bool canStart(Piece piece, Square square) {
    return (piece != Piece::WhitePawn || square.name()[1] != '1') &&
           (piece != Piece::BlackPawn || square.name()[1] != '8');
}

bool canMove(Piece piece, Square from, Square to) {
    const int dx = std::abs(to.file() - from.file());
    const int up = to.rank() - from.rank();
    const int dy = std::abs(up);
    switch (piece) {
    case Piece::WhitePawn: return dx == 0 && (up == 1 || (up == 2 && from.rank() == 1));
    case Piece::BlackPawn: return dx == 0 && (up == -1 || (up == -2 && from.rank() == 6));
    case Piece::Knight: return dx * dy == 2;
    case Piece::Bishop: return dx == dy && dx > 0;
    case Piece::Rook: return (dx == 0) != (dy == 0);
    case Piece::Queen: return canMove(Piece::Bishop, from, to) || canMove(Piece::Rook, from, to);
    case Piece::King: break;
    }
    return std::max(dx, dy) == 1;
}

std::optional<int> firstBadMove(Piece piece, std::span<const Square> squares) {
    if (!canStart(piece, squares[0]))
        return 0;
    for (std::size_t i = 1; i < squares.size(); ++i) {
        if (!canMove(piece, squares[i - 1], squares[i]))
            return static_cast<int>(i);
    }
    return std::nullopt;
}

SquareSet movesAmong(Piece piece, Square origin, SquareSet friends) {
    return litRuns(piece, origin, ~friends);
}

SquareSet origins(Piece piece, SquareSet lit) {
    SquareSet found;
    for (const Square origin : ~lit) {
        if (litRuns(piece, origin, lit) == lit)
            found.insert(origin);
    }
    return found;
}

bool reachesAll(Piece piece, SquareSet lit, SquareSet targets) {
    return std::ranges::any_of(
        ~lit, [&](Square origin) { return (targets - litRuns(piece, origin, lit)).empty(); });
}

int fewestWrong(Piece piece, Square origin, SquareSet lit) {
    int wrong = (lit - movesAmong(piece, origin, {})).size();
    for (const auto& line : linesFrom(piece, origin)) {
        auto best = static_cast<int>(line.size());
        for (std::size_t length = 0; length <= line.size(); ++length) {
            int differences = 0;
            for (std::size_t i = 0; i < line.size(); ++i)
                differences += lit.contains(line[i]) == (i < length) ? 0 : 1;
            best = std::min(best, differences);
        }
        wrong += best;
    }
    return wrong;
}

std::vector<std::uint64_t> everyMoveSet(Piece piece) {
    std::vector<std::uint64_t> all;
    for (const Square origin : SquareSet::all()) {
        std::vector<std::uint64_t> sets{0};
        for (const auto& line : linesFrom(piece, origin)) {
            const std::size_t before = sets.size();
            SquareSet run;
            for (const Square square : line) {
                run.insert(square);
                for (std::size_t i = 0; i < before; ++i)
                    sets.push_back(sets[i] | run.bits());
            }
        }
        all.insert(all.end(), sets.begin(), sets.end());
    }
    std::ranges::sort(all);
    all.erase(std::ranges::unique(all).begin(), all.end());
    return all;
}

bool keepsRule(Collector collector, std::span<const Face> faces) {
    return std::ranges::all_of(faces, [&](Face a) {
        return std::ranges::all_of(faces, [&](Face b) { return allows(collector, a, b); });
    });
}

std::vector<Dice> everyView() {
    std::vector<Face> faces;
    for (const Number number : allNumbers) {
        for (std::size_t look = 0; look < allColours.size() * allStyles.size(); ++look)
            faces.push_back(
                {allColours[look / allStyles.size()], number, allStyles[look % allStyles.size()]});
    }
    std::vector<Dice> views;
    for (const Face a : faces) {
        for (const Face b : faces) {
            for (const Face c : faces) {
                if (a.number < b.number && b.number < c.number)
                    views.push_back(Dice::showing({a, b, c}).value());
            }
        }
    }
    return views;
}

Answer answer(const Puzzle& puzzle) {
    Answer found(kindOf(puzzle));
    std::visit(
        [&](const auto& evidence) {
            for (int i = 0; i < std::ssize(evidence.candidates); ++i) {
                if (fitsNaively(evidence, evidence.candidates.at(i)))
                    found.insert(i);
            }
        },
        puzzle);
    return found;
}

} // namespace lineup::reference
