#pragma once

#include "gui/panes/candidate_row.h"
#include "gui/panes/strip.h"

#include <QWidget>

// Where the parts of the lineup's rows go. Text wraps and rows grow, so that no text is ever cut.
namespace lineup::app {

struct PlacedText {
    QString text{};
    QRectF rect{};

    bool operator==(const PlacedText&) const = default;
};

/// A part that the row does not have has an empty rectangle.
struct RowParts {
    QRectF frame{};
    QRectF tickBox{};
    QRectF portrait{};
    QRectF verdict{};
    PlacedText name{};
    PlacedText rule{};
    PlacedText reason{};
    PlacedText tally{};
    QRectF stripArea{}; ///< All the room that the strip may take.

    bool operator==(const RowParts&) const = default;
};

struct LineupLayout {
    QFont nameFont;
    QFont smallFont;
    QList<RowParts> rows{};
    QList<Strip> strips{};
    qreal height = 0; ///< More than the area's, if the rows must scroll.
};

/// The rows share the area's height. If they need more, their text gets a little smaller.
LineupLayout layOutLineup(const QList<CandidateRow>& rows, std::optional<int> selected, const QRectF& area,
                          const QWidget& view);

} // namespace lineup::app
