#pragma once

#include "gui/editors/editor.h"
#include "gui/panes/lineup_view.h"

namespace lineup::app {

/// The window's commands that have a button on a page.
struct PageActions {
    QAction* undo;
    QAction* redo;
    QAction* clear;
    QAction* flip;
    QAction* rules;
    QAction* showText;
    QAction* importFiles;
    QAction* exportPuzzle;
    QAction* copyPuzzle;
    QAction* copyAnswer;
};

/// A question over a picture, beside a headline over the lineup: the frame of every mode.
class Page : public QWidget {
    Q_OBJECT

public:
    virtual std::optional<Puzzle> puzzle() const = 0;
    /// False while the user must not see the answer.
    virtual bool isAnswerOpen() const = 0;
    virtual Editor* editor() const = 0;
    /// What the user edits here, if anything.
    virtual Document* document() const { return nullptr; }

    /// Not a focus proxy, which would make Tab skip the controls that come before it.
    virtual void takeFocus() { (m_onShow == m_sides ? editor() : m_onShow)->setFocus(); }
    /// False while something else has the picture's place.
    bool showsPuzzle() const { return m_onShow == m_sides; }
    virtual void setFlipped(bool flipped) { editor()->setFlipped(flipped); }
    /// Gives the lineup more room, for a projector.
    virtual void setProjected(bool projected);

signals:
    void stateChanged();

protected:
    Page();

    /// `commands` get buttons beside the question, for as long as they are visible.
    void arrange(QWidget* picture, const QList<QAction*>& commands, QWidget* underLineup);

    /// The page's own column, for what stands above or below both sides.
    QBoxLayout* frame() const { return m_frame; }
    /// Shows a widget across the page in place of both sides; null brings them back.
    void showInstead(QWidget* wide);

    void setQuestion(const QString& text) { m_question->setText(text); }
    void setHeadline(const QString& text) { m_headline->setText(text); }
    LineupView* lineup() const { return m_lineup; }

    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* m_question;
    QLabel* m_headline;
    LineupView* m_lineup = new LineupView;
    QWidget* m_underLineup = nullptr;
    QBoxLayout* m_columns = nullptr;
    QBoxLayout* m_frame;
    QWidget* m_sides = new QWidget;
    QWidget* m_onShow = m_sides;
};

} // namespace lineup::app
