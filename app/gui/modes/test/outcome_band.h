#pragma once

#include "gui/model/workspace.h"
#include "gui/widgets/band.h"

namespace lineup::app {

class TestCells;

/// Says how the program stands: green if it has passed every check, and red if it has failed.
class OutcomeBand : public Band {
public:
    OutcomeBand(Workspace& workspace, TestSession& session);

    void refresh();

private:
    /// The title, and then the details.
    QStringList sentences() const;
    QString sideNote(const Report& report) const;

    Workspace& m_workspace;
    TestSession& m_session;
    TestCells* m_cells;
    QLabel* m_count;
};

} // namespace lineup::app
