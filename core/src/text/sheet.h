#pragma once

#include "text/line.h"

// The splitting stage: the lines of one puzzle are sorted into data and the text around it.
namespace lineup::text {

struct DataLine {
    Line line;
    bool afterGap = false;               ///< A blank or ruled line parts it from the data above.
    bool titled = false;                 ///< It has a label of its own, or a comment right above it.
    std::optional<Excerpt> proseAbove{}; ///< Words that part it from the data above.
    std::optional<int> item{};           ///< Its number in a list or a column, which is no longer in `line`.
    bool moveNumber = false;             ///< That number has a full stop, as in a game.
};

/// The first skipped line of each sort that a parser must not pass over.
struct Skipped {
    std::optional<Excerpt> prose;
    std::optional<Excerpt> nearlySquare;
    std::optional<Excerpt> squareBelow; ///< One that names a square, below the first data.
    std::optional<Excerpt> face;
    std::optional<Excerpt> row;
};

struct Sheet {
    std::vector<DataLine> data;
    /// A spreadsheet's rows with nothing in them.
    std::vector<Line> emptyRows;
    std::string title;
    std::vector<Notice> notices;
    Skipped skipped;
};

Sheet sortLines(std::string_view text, std::int64_t firstLineNumber);

} // namespace lineup::text
