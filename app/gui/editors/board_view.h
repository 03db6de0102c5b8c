#pragma once

#include "gui/editors/grip.h"
#include "gui/widgets/cell_view.h"

#include <QVariantAnimation>

namespace lineup::app {

/// Draws the marks that it is given, reports squares by their index, and lets marks be carried from square to
/// square with the mouse or the keys. It knows no chess.
class BoardView : public CellView {
    Q_OBJECT

public:
    /// `grips` are the types of mark that can be picked up.
    explicit BoardView(QList<Grip::Type> grips);

    const BoardScene& scene() const { return m_scene; }
    void setScene(BoardScene scene);
    /// The scene, with what is being carried in its place under the hand.
    BoardScene shownScene() const;

    /// The mark under the mouse, or on the keyboard cursor's square.
    std::optional<Grip> pointedGrip() const { return m_pointedGrip; }
    bool isCarrying() const { return m_carry && m_carry->lifted; }
    void cancelCarry() { endCarry(false); }

    int cellCount() const override { return Square::count; }
    QPolygonF cellShape(int cell) const override;
    QString cellName(int cell) const override;
    bool isCellChecked(int cell) const override;
    void activate(int cell) override;

    QSize minimumSizeHint() const override;

signals:
    /// A right click, Delete or Backspace, with the number of the point that it was aimed at, if any.
    void removeRequested(std::optional<int> stop);
    void lifted(lineup::app::Grip grip);
    void carried(lineup::Square square);
    void released(bool dropped);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Carry {
        Grip grip;
        Square from;
        std::optional<QLineF> mouse{}; ///< From the press to the pointer. The keys have none.
        bool lifted = false;           ///< Until then, it may still be a click.
    };

    BoardGeometry geometry() const { return {rect(), m_scene.flipped}; }
    std::optional<Grip> gripOnCursor(const QList<Grip::Type>& types) const;
    bool takeGripKey(int key);
    void lift();
    void endCarry(bool dropped);
    void pointAt(std::optional<Grip> grip);

    QList<Grip::Type> m_grips;
    BoardScene m_scene;
    std::optional<Carry> m_carry;
    std::optional<Grip> m_pointedGrip;
    QVariantAnimation m_glide;
    bool m_fileTyped = false;
};

} // namespace lineup::app
