#pragma once

#include <lineup/text/read.h>

namespace lineup::text {

/// A reading that failed. `ReadError::Code` says what `expected` and `actual` mean for each code.
inline Reading errorAt(ReadError::Code code, Excerpt where, int expected = 0, int actual = 0) {
    return {.error =
                ReadError{.code = code, .where = std::move(where), .expected = expected, .actual = actual}};
}

} // namespace lineup::text
