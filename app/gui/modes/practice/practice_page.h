#pragma once

#include "gui/modes/page.h"
#include "gui/modes/practice/session.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QStackedWidget>

namespace lineup::app {

/// Shows a practice session. It has editors of its own, so the user's puzzles are never touched.
class PracticePage : public Page {
    Q_OBJECT

public:
    explicit PracticePage(Session session);

    std::optional<Puzzle> puzzle() const override { return m_session.puzzle(); }
    bool isAnswerOpen() const override;
    Editor* editor() const override { return m_editors[m_session.kind()]; }

    const Session& session() const { return m_session; }
    void deal(Kind kind);
    void setFlipped(bool flipped) override;
    void takeFocus() override { lineup()->setFocus(); }

signals:
    void leaveRequested();

private:
    QWidget* makeControls();
    void play(void (Session::*move)());
    void choose(int candidate);
    CandidateRow rowFor(int candidate) const;
    QString verdict() const;
    void refresh();
    void showProof();
    void showSummary();

    Session m_session;
    QStackedWidget* m_pictures = new QStackedWidget;
    PerKind<Editor*> m_editors{[](Kind kind) { return makeEditor(kind, true); }};
    QPlainTextEdit* m_summary;
    QComboBox* m_level = new QComboBox;
    QLabel* m_tally;
    QAction* m_check;
    QAction* m_hint;
    QAction* m_giveUp;
    QAction* m_next;
};

} // namespace lineup::app
