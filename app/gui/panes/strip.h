#pragma once

#include <QPainter>
#include <QPalette>

#include <vector>

// A strip has a cell for each piece of evidence, which says whether one candidate passes it.
namespace lineup::app {

struct StripCell {
    /// The evidence that the cell stands for. In a long path, that is several moves.
    int first = 0;
    int last = 0;
    std::optional<int> firstFailure{};
    QRectF rect{};

    bool operator==(const StripCell&) const = default;
};
using Strip = std::vector<StripCell>;

/// Lays the cells out from the left of the rectangle, which is as high as a cell. The first piece of evidence
/// always has a cell of its own.
Strip layOutStrip(const std::vector<bool>& verdicts, const QRectF& rect);

struct StripStyle {
    bool crossesFailures = false; ///< Otherwise a failure is only a quiet dash.
    std::optional<int> inView{};  ///< The evidence whose cell is framed.
};

void paintStrip(QPainter& painter, const Strip& strip, const StripStyle& style, const QPalette& palette);

} // namespace lineup::app
