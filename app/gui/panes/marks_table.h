#pragma once

#include "presentation/marks.h"

#include <QHeaderView>
#include <QStandardItemModel>
#include <QTableView>

namespace lineup::app {

/// A row for each pupil, and a column for each task. A click on a heading sorts by that column.
class MarksTable : public QTableView {
public:
    MarksTable(QHeaderView::ResizeMode markWidth,
               const std::function<void(int row, int column, QPoint globalPlace)>& onChosen);

    /// The last two columns are the total and the notes.
    void showRows(const QStringList& headings, const QList<MarkRow>& rows);

protected:
    void changeEvent(QEvent* event) override;

private:
    int totalColumn() const { return m_items.columnCount() - 2; }
    int notesColumn() const { return m_items.columnCount() - 1; }
    void keepHeadingsWhole();
    void fillItems();
    void fillItem(int row, int column);
    QPixmap pillFor(const MarkCell& cell) const;

    QList<MarkRow> m_rows;
    QStandardItemModel m_items;
};

} // namespace lineup::app
