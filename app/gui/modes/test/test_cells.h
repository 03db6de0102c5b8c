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
    /// The checked cell is that of the test on show.
    bool isCellChecked(int cell) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class State : quint8 { Waiting, Passed, Failed };
    struct Cell {
        int test = 0; ///< The test's index in the report.
        State state = State::Waiting;
        QString name{};
        QString label{}; ///< The group's name, which stands before the first cell of the group.
        QRectF rect{};
    };

    /// `groupName` is empty unless the test is the first of its group.
    void addCell(int test, const QString& groupName);
    void placeCells();
    QColor colourOf(State state) const;
    void paintCell(QPainter& painter, int index) const;

    TestSession& m_session;
    QList<Cell> m_cells;
};

} // namespace lineup::app
