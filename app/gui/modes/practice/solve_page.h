#pragma once

#include "gui/modes/page.h"
#include "gui/modes/practice/practice_bar.h"
#include "gui/modes/practice/summary_view.h"

#include <QStackedWidget>

namespace lineup::app {

/// Solve: the pupil ticks the candidates who fit each puzzle of a round.
class SolvePage : public Page {
public:
    SolvePage(Workspace& workspace, const PageCommands& commands, Exporter& exporter);

    void refresh() override;
    Editor* editor() const override { return m_editors[task().answer.kind()]; }
    void takeFocus() override;

private:
    const Task& task() const { return m_trainer.round().task(); }
    /// Runs a step of the round, and tells a screen reader the result.
    std::function<void()> announced(const std::function<void(Trainer&)>& step);
    void announceTicks();
    CandidateRow rowFor(int candidate) const;
    QString verdict() const;
    void showPicture();

    Trainer& m_trainer;
    PracticeBar* m_bar;
    QStackedWidget* m_pictures = new QStackedWidget;
    PerKind<Editor*> m_editors{[](Kind kind) { return makeEditor(kind, true); }};
    SummaryView* m_summary;
    QLabel* m_position;
    QWidget* m_dots;
    QAction* m_next = nullptr;
};

} // namespace lineup::app
