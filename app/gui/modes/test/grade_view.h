#pragma once

#include "gui/tools/import_export/exporter.h"

#include <QTreeWidget>

namespace lineup::app {

/// A class's verdicts, which fill in as they come. Choosing a row opens that program's report.
class GradeView : public QWidget {
public:
    GradeView(HuntTask& task, Exporter& exporter, QWidget* parent);

    void refresh();

private:
    void open(QTreeWidgetItem* item);

    HuntTask& m_task;
    QTreeWidget* m_table = new QTreeWidget;
    QLabel* m_summary;
    QAction* m_save;
};

} // namespace lineup::app
