#pragma once

#include "gui/widgets/drag_source_view.h"

#include <lineup/chess/highlights.h>

namespace lineup::app {

/// The pieces that can be put on the Highlights board, and then a blocker. A piece's cell is its number as a
/// candidate.
class PieceTray : public DragSourceView {
public:
    static constexpr int blockerCell = Highlights::candidates.size();

    PieceTray();

    /// Paints what the cell holds, without its background.
    static void paintItem(QPainter& painter, const QRectF& rect, int cell);

    /// The cell whose item the user is holding, which is marked.
    std::optional<int> held() const { return m_held; }
    void setHeld(std::optional<int> cell);

    int cellCount() const override { return blockerCell + 1; }
    QPolygonF cellShape(int cell) const override;
    QString cellName(int cell) const override;
    bool isCellChecked(int cell) const override { return cell == m_held; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    /// A double click must not put back what its first click took.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    std::optional<int> m_held;
};

} // namespace lineup::app
