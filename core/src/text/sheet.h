#pragma once

#include "text/line.h"

// The splitting stage: the lines of one puzzle are sorted into data and the text around it.
namespace lineup::text {

struct DataLine {
    Line line;
    bool afterGap = false;               ///< A blank or ruled line parts it from the data above.
    std::optional<Excerpt> proseAbove{}; ///< Words that part it from the data above.
};

struct Sheet {
    std::vector<DataLine> data;
    std::string title;
    std::vector<Notice> notices;
    std::optional<Excerpt> firstProse;
    /// A skipped line that could be a mistyped part of a path.
    std::optional<Excerpt> nearlySquare;
};

/// The text after "# ", if the line is a comment.
std::optional<std::string_view> commentIn(std::string_view line);

Sheet sortLines(std::string_view text, std::int64_t firstLineNumber);

} // namespace lineup::text
