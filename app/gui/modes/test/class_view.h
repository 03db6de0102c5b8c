#pragma once

#include "gui/model/workspace.h"
#include "gui/panes/marks_table.h"
#include "gui/tools/import_export/exporter.h"

#include <QCheckBox>
#include <QLabel>
#include <QMenu>

namespace lineup::app {

/// A class's marks, which fill in as they come, and the commands that act on them.
class ClassView : public QWidget {
public:
    ClassView(Workspace& workspace, Grading& grading, Exporter& exporter, QWidget* parent);

    void refresh();

private:
    void choose(int row, int column, QPoint menuPosition);
    /// Adds an item that opens the program's report, and others that count it for another problem.
    void addToMenu(int programIndex);
    QString heading() const;
    void refreshOwnTests();

    Workspace& m_workspace;
    Grading& m_grading;
    QLabel* m_heading;
    MarksTable* m_table = new MarksTable(QHeaderView::Stretch, std::bind_front(&ClassView::choose, this));
    QMenu* m_menu = new QMenu(this);
    QLabel* m_summary;
    QCheckBox* m_ownTests = new QCheckBox;
};

} // namespace lineup::app
