#pragma once

#include "text/token.h"

// The English and Russian words that the reader knows.
namespace lineup::text {

struct Meaning {
    TokenTypes types{};
    std::optional<Colour> colour{};
    std::optional<Kind> kind{}; ///< The puzzle that the word names.
};

/// Takes a folded word. An unknown one has an empty meaning.
Meaning meaningOf(std::u32string_view word);

} // namespace lineup::text
