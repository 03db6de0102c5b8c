#pragma once

#include "gui/modes/page.h"
#include "gui/modes/practice/summary_view.h"

#include <QStackedWidget>

namespace lineup::app {

/// Shows the round. It has editors of its own, so the user's puzzles are never touched.
class PracticePage : public Page {
public:
    PracticePage(Trainer& trainer, const PageActions& actions, Exporter& exporter);

    std::optional<Puzzle> puzzle() const override { return task().entry->puzzle; }
    bool isAnswerOpen() const override { return showsPuzzle() && !task().isOpen(); }
    Editor* editor() const override { return m_editors[task().answer.kind()]; }

    void setFlipped(bool flipped) override;
    void takeFocus() override { (showsPuzzle() ? static_cast<QWidget*>(lineup()) : m_summary)->setFocus(); }

private:
    const Task& task() const { return m_trainer.round().task(); }
    void bind(QAction* action, void (Trainer::*move)());
    void choose(int candidate);
    CandidateRow rowFor(int candidate) const;
    QString verdict() const;
    void refresh();
    void showProof();

    Trainer& m_trainer;
    QStackedWidget* m_pictures = new QStackedWidget;
    PerKind<Editor*> m_editors{[](Kind kind) { return makeEditor(kind, true); }};
    SummaryView* m_summary;
    QLabel* m_position;
    QWidget* m_dots;
    QAction* m_hint;
    QAction* m_skip;
    QAction* m_check;
    QAction* m_next;
};

} // namespace lineup::app
