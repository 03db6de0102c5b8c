#pragma once

#include "gui/model/workspace.h"
#include "gui/modes/test/test_cells.h"
#include "presentation/text.h"

#include <QLabel>

namespace lineup::app {

/// The one place that says how the program stands: green if it has passed every check, and red if it has
/// failed.
class OutcomeBand : public QWidget {
public:
    OutcomeBand(Workspace& workspace, TestSession& session);

    void refresh();
    QString sentence() const { return m_title->text() + ". " + m_details->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The title, and then the details.
    QStringList sentences() const;
    QString sideNote(const Report& report) const;

    Workspace& m_workspace;
    TestSession& m_session;
    Tone m_tone = Tone::Plain;
    QLabel* m_title;
    QLabel* m_usage;
    QLabel* m_details;
    TestCells* m_cells;
    QLabel* m_count;
};

} // namespace lineup::app
