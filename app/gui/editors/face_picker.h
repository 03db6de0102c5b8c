#pragma once

#include "gui/widgets/cell_view.h"

#include <lineup/dice/face.h>

namespace lineup::app {

/// The options for one face: swatches for its colour, above its numbers and styles.
class FacePicker : public CellView {
public:
    FacePicker();

    void setFace(Face face);
    /// The face as it would be with this option picked.
    Face faceWith(int cell) const;
    /// The option that a key picks: a colour's letter, a digit, or . D I for the three styles.
    static std::optional<int> cellForKey(int key);

    int cellCount() const override;
    QPolygonF cellShape(int cell) const override { return cellRect(cell); }
    QString cellName(int cell) const override;
    bool isCellChecked(int cell) const override { return faceWith(cell) == m_face; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF cellRect(int cell) const;
    void paintSwatch(QPainter& painter, int cell) const;
    void paintOption(QPainter& painter, int cell) const;

    Face m_face;
};

} // namespace lineup::app
