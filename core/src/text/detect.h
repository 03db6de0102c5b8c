#pragma once

#include "text/puzzle_lines.h"

#include <lineup/internal/stream.h>

// Decides which kind of puzzle a text is.
namespace lineup::text {

/// What the text so far says about the puzzles that follow.
struct ReadContext {
    Keywords heading{};    ///< In comments that had no puzzle of their own.
    Keywords lastStyles{}; ///< The last that were named above any puzzle, and so may be about later dice.
    bool hasLitSquares = false;  ///< An earlier puzzle was Highlights.
    bool hasHeading = false;     ///< There was a block of comments, with or without keywords.
    bool hasAssumedPath = false; ///< Bare squares were taken for a path.
    bool hasAssumedDigits =
        false; ///< A die that was not in the judge's format was taken to have only digits.
    /// For a word in the comments since the last puzzle that goes against one of those two. If no puzzle
    /// follows, it can only be about those above.
    std::optional<ReadError> unusedLastKeyword{};

    void noteStyles(const Keywords& keywords) {
        if (Keywords styles = stylesAmong(keywords); !styles.empty())
            lastStyles = std::move(styles);
    }
};

/// Text in a judge's exact format, with or without a title, is always that kind. Nothing for any other text.
std::optional<Reading> readIfExact(std::string_view text, std::int64_t firstLineNumber,
                                   const ReadOptions& options);

/// Reads one puzzle as people type it. Nothing if the text has only blank lines and comments.
std::optional<Reading> readLeniently(std::string_view text, std::int64_t firstLineNumber,
                                     const ReadOptions& options, ReadContext& context);

/// The kind that the lines most resemble, whether or not they can be read.
Kind likeliestKind(const PuzzleLines& lines);

/// Whether the lines are squares with no count and no moves, which could be a path or lit squares.
bool isBareSquares(const PuzzleLines& lines);

} // namespace lineup::text
