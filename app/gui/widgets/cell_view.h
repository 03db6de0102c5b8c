#pragma once

#include <QWidget>

#include <optional>

namespace lineup::app {

/// A drawing made of cells that the mouse, the keyboard and a screen reader can all reach.
class CellView : public QWidget {
    Q_OBJECT

public:
    CellView();

    virtual int cellCount() const = 0;
    virtual QPolygonF cellShape(int cell) const = 0;
    virtual QString cellName(int cell) const = 0;
    virtual bool isCellChecked(int cell) const = 0;

    std::optional<int> cellAt(QPointF point) const;
    int cursorCell() const { return m_cursor; }
    /// The cell under the mouse or the keyboard cursor, whichever moved last.
    std::optional<int> hoveredCell() const { return m_hovered; }

    void setCursorCell(int cell);
    virtual void activate(int cell);

signals:
    void activated(int cell);
    void hoveredCellChanged();
    void cursorMoved(int cell);

protected:
    /// Call it last in `paintEvent`.
    void paintCursor(QPainter& painter) const;
    /// Moves the cursor as a key does, which also shows it.
    void moveCursorByKey(int cell);
    /// Moves it as a press of the mouse does, which hides it.
    void moveCursorByMouse(int cell);
    /// Repaints, and tells a screen reader which cells have changed.
    void cellsChanged();

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    int neighbour(QPointF direction) const;
    void setHovered(std::optional<int> cell);

    int m_cursor = 0;
    bool m_cursorShown = false;
    std::optional<int> m_hovered;
};

} // namespace lineup::app
