#pragma once

#include "gui/model/test_session.h"
#include "gui/widgets/cell_view.h"

namespace lineup::app {

/// A cell for each sample, each of the student's own tests and each designed one, and for a random one that
/// failed. Choosing a cell opens its test.
class TestCells : public CellView {
public:
    explicit TestCells(TestSession& session);

    void refresh();

    int cellCount() const override { return static_cast<int>(m_cells.size()); }
    QPolygonF cellShape(int cell) const override { return m_cells.value(cell).rect; }
    QString cellName(int cell) const override { return m_cells.value(cell).name; }
    bool isCellChecked(int cell) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { refresh(); }

private:
    struct Cell {
        int test = 0;
        QString name{};
        QString label{}; ///< Its group's name, if it is the first of the group.
        std::optional<bool> passed{};
        QRectF rect{};
    };

    TestSession& m_session;
    QList<Cell> m_cells;
};

} // namespace lineup::app
