#pragma once

#include "gui/modes/explore/puzzle_page.h"
#include "gui/modes/practice/practice_page.h"
#include "gui/window/actions.h"

namespace lineup::app {

/// Shows the current tab's page, or Practice. A page is made when it is first needed.
class Stage : public QStackedWidget {
    Q_OBJECT

public:
    Stage(Workspace& workspace, const Actions& actions);

    Page& page() const { return *static_cast<Page*>(currentWidget()); }
    bool isPractising() const { return m_practice != nullptr; }
    bool isPractisingList() const { return m_practice && !m_practice->session().list().isEmpty(); }

    /// The picture on show, as a file or the clipboard should get it.
    Scene picture(bool withProof) const;

    void practise(Session session);
    void leavePractice();
    /// Opens a puzzle in its tab, with a candidate selected.
    void present(const Puzzle& puzzle, std::optional<int> candidate);
    void setProjected(bool projected);
    /// Brings the focus, and so Undo, to the page, unless it is there already.
    void claimFocus() const;

signals:
    void stateChanged();
    void importRequested(const QMimeData* data);

private:
    PuzzlePage* pageFor(Kind kind);
    void follow(const Preferences& before);
    void showPage();

    Workspace& m_workspace;
    const Actions& m_actions;
    PerKind<PuzzlePage*> m_pages;
    PracticePage* m_practice = nullptr;
    Kind m_tabBeforePractice = Kind::Path;
    bool m_projected = false;
};

} // namespace lineup::app
