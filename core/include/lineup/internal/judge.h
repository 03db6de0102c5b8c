#pragma once

#include <lineup/puzzle.h>

namespace lineup {

/// The checker's verdict on one output.
struct Judgement {
    enum class Finding : std::uint8_t {
        Right,
        MissingName,
        ExtraName,
        UnknownName,
        RepeatedName,
        NoCount,
        WrongCount,
    };

    Finding finding = Finding::Right;
    std::optional<int> candidate{}; ///< The missing or extra candidate.
    std::string word{};             ///< The offending word of a malformed output.
    int nameCount = 0;
    std::optional<Answer> given{}; ///< The candidates in the output, unless it is malformed.

    bool right() const { return finding == Finding::Right; }
    bool malformed() const { return !right() && !candidate; }
};

/// Names may come in any order, with any spacing.
LINEUP_EXPORT Judgement judge(const Puzzle& puzzle, std::string_view output);

} // namespace lineup
