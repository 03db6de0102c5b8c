#pragma once

#include "gui/model/test_session.h"

#include <QLabel>
#include <QTreeWidget>

namespace lineup::app {

/// The table of a class's verdicts, which fills in as they come. Choosing a row opens that program's report.
class GradeView : public QWidget {
public:
    GradeView(TestSession& session, const std::function<void(const QByteArray&)>& saveCsv, QWidget* parent);

    void refresh();

private:
    TestSession& m_session;
    QTreeWidget* m_table = new QTreeWidget;
    QLabel* m_summary;
};

} // namespace lineup::app
