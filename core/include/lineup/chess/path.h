#pragma once

#include <lineup/chess/piece.h>

#include <array>
#include <span>
#include <vector>

namespace lineup {

/// The squares that a lone piece walked: a start, and one more for each move.
class LINEUP_EXPORT Path {
public:
    static constexpr Kind kind = Kind::Path;
    static constexpr int maxMoves = 10'000;
    static constexpr std::array candidates{Piece::WhitePawn, Piece::BlackPawn, Piece::Knight, Piece::Bishop,
                                           Piece::Rook,      Piece::Queen,     Piece::King};

    explicit Path(Square start) : m_squares{start} {}

    /// Nothing if there are no squares, or more than `maxMoves` moves.
    static std::optional<Path> through(std::vector<Square> squares);

    std::span<const Square> squares() const { return m_squares; }
    int moveCount() const { return static_cast<int>(m_squares.size()) - 1; }

    bool operator==(const Path&) const = default;

private:
    Path() = default;

    std::vector<Square> m_squares;
};

/// The first place where a piece fails to follow a path.
struct PathFault {
    enum class Reason : std::uint8_t {
        CannotStart,
        SameSquare,
        PastLastRank,
        Backwards,
        NotStraightAhead,
        TooFar,
        NotAJump,
        NotDiagonal,
        NotRankOrFile,
        NotALine,
    };

    Reason reason = Reason::CannotStart;
    int move = 0; ///< Counted from 1; 0 if the piece may not start there.
};

struct PathProof {
    std::optional<PathFault> fault; ///< Empty if the piece fits: the path itself is the proof.
};

LINEUP_EXPORT bool fits(const Path& path, Piece piece);
LINEUP_EXPORT PathProof prove(const Path& path, Piece piece);

} // namespace lineup
