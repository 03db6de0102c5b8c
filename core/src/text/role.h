#pragma once

#include "text/line.h"

// What one line is, and which parts of it are not data.
namespace lineup::text {

enum class Role : std::uint8_t { Blank, Ornament, Prose, Data };

Role roleOf(const Line& line);

/// The text after "# " or "## ", if the line is a comment.
std::optional<std::string_view> commentIn(std::string_view line);

/// Removes a comment that follows data on its line.
void dropTrailingComment(Line& line);

/// Removes the "rook" from "e2 rook", and returns it. A sample copied from a table has its output so.
std::optional<Excerpt> dropOutput(Line& line);

struct Label {
    Excerpt where;
    bool namesPuzzle = true; ///< As "Path 1:" does, and "Step 1:" does not.
};

/// Removes the "Path:" from "Path: e2 e4" or the "top" from "top W 4", and returns it.
std::optional<Label> dropLabel(Line& line);

/// The line with only its number left, if that is labelled as in "Input: 3", "n = 3" or "3 moves".
std::optional<Line> labelledCount(const Line& line);

/// Whether a line that is not data has some in it.
bool holdsSquare(const Line& line);
bool holdsFace(const Line& line);
bool holdsRow(const Line& line);

/// Whether it could be a mistyped square.
bool couldBeSquare(const Line& line);

} // namespace lineup::text
