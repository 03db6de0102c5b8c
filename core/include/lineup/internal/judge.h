#pragma once

#include <lineup/puzzle.h>

namespace lineup {

/// What a checker makes of one output.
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
    std::optional<int> candidate{}; ///< The one in dispute, for a missing or an extra name.
    std::string word{};             ///< The part of a malformed output that is at fault.
    int nameCount = 0;
    std::optional<Answer> given{}; ///< Who the output names, unless it is malformed.

    bool right() const { return finding == Finding::Right; }
    bool malformed() const { return !right() && !candidate; }
};

/// Names may come in any order, with any spacing.
LINEUP_EXPORT Judgement judge(const Puzzle& puzzle, std::string_view output);

} // namespace lineup
