#pragma once

#include "text/keywords.h"

// Whole puzzles in a judge's format that follow one another, as a statement's examples do.
namespace lineup::text {

struct Sample {
    Puzzle puzzle;
    Excerpt where{}; ///< Its first line.
    std::string title{};
    bool isNumbered = false; ///< It is a row of a table, or an item of a list.
    Keywords titleStyles{};  ///< Named above it, or below it with no other die to follow.
    std::optional<Notice> wrongOutput{};
    // Where the text after it and its output begins.
    std::size_t endOffset = 0;
    std::int64_t endLine = 0;

    Reading toReading(const ReadOptions& options) const;
};

struct Samples {
    std::vector<Sample> samples{};
    std::optional<Notice> skipped{}; ///< One notice covers all the prose but titles and the usual headings.
    /// The first line that is no part of a puzzle, a heading or an output.
    std::optional<Excerpt> doubt{};
};

Samples findSamples(std::string_view text, std::int64_t firstLineNumber);

} // namespace lineup::text
