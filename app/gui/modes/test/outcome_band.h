#pragma once

#include "gui/model/workspace.h"
#include "gui/modes/test/test_cells.h"
#include "gui/widgets/band.h"

namespace lineup::app {

/// Says how the program stands: green if it has passed every check, and red if it has failed.
class OutcomeBand : public Band {
public:
    OutcomeBand(Workspace& workspace, TestSession& session);

    void refresh();

private:
    // Each of these gives the title, and then the details.
    QStringList sentences() const;
    QStringList sentencesBeforeRun() const;
    QStringList sentencesWhenOutdated() const;
    QStringList sentencesOnFailure(const Report& report) const;
    QStringList withOtherKindFirst(QStringList sentences) const;

    /// The puzzle that the user's own program should be tested on in place of this one, if there is one.
    std::optional<Kind> otherKind() const;
    void testOnOtherKind();

    Tone tone() const;
    QString sideNote() const;

    Workspace& m_workspace;
    TestSession& m_session;
    TestCells* m_cells;
    QLabel* m_count;
};

} // namespace lineup::app
