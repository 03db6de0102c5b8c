#pragma once

#include "text/keywords.h"
#include "text/labels.h"

// Sorts the lines of one puzzle into data and the text around it.
namespace lineup::text {

struct DataLine {
    Line line;
    bool afterGap = false;               ///< A blank or skipped line separates it from the data above.
    bool titled = false;                 ///< The line has a label such as "Path 2:", or a comment above it.
    std::optional<Excerpt> proseAbove{}; ///< The first line of prose between it and the data above.
    std::optional<Label> label{};        ///< Already removed from `line`.
    std::optional<int> listNumber{};     ///< Already removed from `line`.
    bool isMoveNumber = false;           ///< The list number ends in a full stop, as in a game.
    bool hasBullet = false;              ///< Already removed from `line`.
    bool hadOutput = false;              ///< A sample's output stood beside it.
    Keywords keywords{};                 ///< Those that the line had before anything was removed.
};

struct PuzzleLines {
    std::vector<DataLine> data;
    /// Blank lines that are long enough to be a spreadsheet's row of empty cells.
    std::vector<Line> emptyRows;
    std::string title;
    bool hasComment = false;
    Keywords sectionKeywords; ///< In comments above an earlier separator, which head several puzzles.
    Keywords titleKeywords;   ///< In the prose and the comments above the data.
    Keywords headerKeywords;  ///< In a line above it that `isStyleHeader`.
    Keywords otherKeywords;   ///< Between the lines of data, and below them.
    std::vector<Notice> notices;
    /// Prose and labelled counts, kept so that a parser can refuse to lose data of its own kind.
    std::vector<Line> skipped;

    /// The first line of prose that passes the test, or null.
    const Line* findProse(const std::function<bool(const Line&)>& test) const;
};

PuzzleLines classifyLines(std::string_view text, std::int64_t firstLineNumber);

} // namespace lineup::text
