#pragma once

#include "support/user.h"

#include <QHeaderView>
#include <QTableView>

// The table of marks, for a class's programs or its homework.
namespace lineup::test {

inline QTableView* marksTable(const User& user) {
    return user.see<QTableView>("marks");
}

/// Each row as a screen reader hears it, with a bar between the cells.
inline QStringList marks(const User& user) {
    const QAbstractItemModel* model = marksTable(user)->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column)
            cells << model->index(row, column).data(Qt::AccessibleTextRole).toString();
        rows << cells.join('|');
    }
    return rows;
}

/// The first column whose heading starts so.
inline int columnHeaded(const User& user, const QString& heading) {
    const QAbstractItemModel* model = marksTable(user)->model();
    for (int column = 0; column < model->columnCount(); ++column) {
        if (model->headerData(column, Qt::Horizontal).toString().startsWith(heading))
            return column;
    }
    qFatal("There is no column %s", qUtf8Printable(heading));
}

/// Where that cell is, in the table's viewport.
inline QRect placeOfMark(const User& user, const QString& pupil, const QString& heading) {
    user.waitForLayout();
    const QTableView* table = marksTable(user);
    for (int row = 0; row < table->model()->rowCount(); ++row) {
        const QModelIndex name = table->model()->index(row, 0);
        if (name.data(Qt::AccessibleTextRole).toString() == pupil)
            return table->visualRect(name.siblingAtColumn(columnHeaded(user, heading)));
    }
    qFatal("There is no pupil %s", qUtf8Printable(pupil));
}

inline void clickMark(const User& user, const QString& pupil, const QString& heading) {
    QTest::mouseClick(marksTable(user)->viewport(), Qt::LeftButton, {},
                      placeOfMark(user, pupil, heading).center());
}

inline void clickHeading(const User& user, const QString& heading) {
    const QHeaderView* header = marksTable(user)->horizontalHeader();
    const int column = columnHeaded(user, heading);
    const QRect section(header->sectionViewportPosition(column), 0, header->sectionSize(column),
                        header->height());
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, section.center());
}

} // namespace lineup::test
