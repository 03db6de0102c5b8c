#pragma once

#include "gui/modes/page.h"
#include "gui/workspace/workspace.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QStackedWidget>

namespace lineup::app {

/// Shows the practice run. It has editors of its own, so the user's puzzles are never touched.
class PracticePage : public Page {
public:
    PracticePage(Workspace& workspace, const PageActions& actions);

    std::optional<Puzzle> puzzle() const override { return session().puzzle(); }
    bool isAnswerOpen() const override;
    Editor* editor() const override { return m_editors[session().kind()]; }

    void setFlipped(bool flipped) override;
    void takeFocus() override { lineup()->setFocus(); }

private:
    const Session& session() const { return m_workspace.practice().value(); }
    QWidget* makeControls();
    void play(void (Session::*move)());
    void choose(int candidate);
    CandidateRow rowFor(int candidate) const;
    QString verdict() const;
    void refresh();
    void showProof();
    void showSummary();

    Workspace& m_workspace;
    QStackedWidget* m_pictures = new QStackedWidget;
    PerKind<Editor*> m_editors{[](Kind kind) { return makeEditor(kind, true); }};
    QPlainTextEdit* m_summary;
    QComboBox* m_level = new QComboBox;
    QLabel* m_tally;
    QAction* m_check;
    QAction* m_hint;
    QAction* m_giveUp;
    QAction* m_next;
    QAction* m_leave;
};

} // namespace lineup::app
