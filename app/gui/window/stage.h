#pragma once

#include "gui/modes/explore/puzzle_page.h"
#include "gui/modes/practice/make_page.h"
#include "gui/modes/practice/practice_page.h"
#include "gui/modes/test/test_page.h"
#include "gui/window/actions.h"

namespace lineup::app {

/// Shows the page for the workspace's mode and kind. A page is made when it is first needed.
class Stage : public QWidget {
    Q_OBJECT

public:
    Stage(Workspace& workspace, const Actions& actions, Exporter& exporter);

    Page& page() const { return *m_shown; }

    /// The picture on show, as a file or the clipboard should get it.
    Scene picture(bool withProof) const;

    void setProjected(bool projected);
    /// Brings the focus, and so Undo, to the page, unless it is there already.
    void claimFocus() const;

signals:
    void stateChanged();
    void importRequested(const QMimeData* data);

private:
    Page* wantedPage();
    void showPage();

    Workspace& m_workspace;
    const Actions& m_actions;
    Exporter& m_exporter;
    /// The other pages wait here, outside the window, where a screen reader cannot find their answers.
    QWidget m_wings;
    PerKind<PuzzlePage*> m_pages;
    PerKind<TestPage*> m_testPages;
    PerKind<MakePage*> m_makePages;
    PracticePage* m_practice = nullptr;
    Page* m_shown = nullptr;
    bool m_projected = false;
};

} // namespace lineup::app
