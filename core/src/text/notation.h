#pragma once

#include <lineup/puzzle.h>

namespace lineup::text {

/// One token of a path: "e4", "e2e4", "Nxe5", "Крe2", "♘bd2", "exd5", "e8Q", or just a piece letter.
struct Move {
    std::optional<Piece> piece{};
    std::vector<Square> squares{};
};

/// Takes a folded word in English or Russian algebraic notation. `typedFirst` tells "Bxc3" from "bxc3".
std::optional<Move> parseMove(std::u32string_view word, char32_t typedFirst);

} // namespace lineup::text
