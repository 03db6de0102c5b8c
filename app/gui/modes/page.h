#pragma once

#include "gui/editors/editor.h"
#include "gui/panes/lineup_view.h"
#include "gui/tools/import_export/exporter.h"
#include "gui/widgets/band.h"
#include "gui/widgets/layouts.h"

namespace lineup::app {

/// The window's commands that have a button on a page.
struct PageCommands {
    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* clear = nullptr;
    QAction* flip = nullptr;
    QAction* rules = nullptr;
    QAction* importFiles = nullptr;
    QAction* exportPuzzle = nullptr;
    QAction* copyPuzzle = nullptr;
    QAction* copyAnswer = nullptr;
    QAction* toggleText = nullptr;
};

/// The layout that every screen shares: a question over the picture, beside a headline over the lineup.
///
/// A page does not listen to the model. `PageStack` calls `refresh` on the one that is on show.
class Page : public QWidget {
    Q_OBJECT

public:
    virtual void refresh() = 0;
    virtual Editor* editor() const = 0;

    /// Gives the focus to the page's main part. A focus proxy is not used, because Tab would then skip the
    /// controls that come before that part.
    virtual void takeFocus();
    /// For a page that shows its puzzle's text.
    virtual void toggleText() {}
    /// In full screen, the lineup gets more room.
    virtual void setFullScreen(bool fullScreen);

protected:
    explicit Page(Workspace& workspace);

    Workspace& workspace() const { return m_workspace; }
    LineupView* lineup() const { return m_lineup; }

    /// `commands` get buttons beside the question.
    void arrange(QWidget* picture, const QList<QAction*>& commands);
    // Where a subclass adds its own widgets.
    QBoxLayout* besideHeadline() const { return m_headlineLayout; }
    QBoxLayout* underLineup() const { return m_lineupLayout; }
    QBoxLayout* columns() const { return m_columnsLayout; }
    QWidget* pictureColumn() const { return m_pictureColumn; }
    /// For what stands above or below both columns.
    QBoxLayout* outerLayout() const { return m_outerLayout; }
    /// Shows a widget in place of both columns.
    void showInstead(QWidget* widget);
    void showColumns() { showInstead(m_columns); }

    void setQuestion(const QString& text) { m_question->setText(text); }
    void setHeadline(const QString& text);
    /// Puts a band for the outcome in the headline's place.
    Band* addBand();
    /// Shows a row for each candidate, and the model's selection.
    void showRows(Kind kind, const std::function<CandidateRow(int candidate)>& rowFor);
    /// Has a screen reader say the text, unless it is the same as last time.
    void announceIfNew(const QString& text);

    void resizeEvent(QResizeEvent* event) override;

private:
    void addColumn(QWidget* widget, int share);

    Workspace& m_workspace;
    QLabel* m_question;
    LineLabel* m_headline;
    LineupView* m_lineup = new LineupView;
    QWidget* m_pictureColumn = nullptr;
    QWidget* m_lineupColumn = nullptr;
    QBoxLayout* m_headlineLayout = nullptr;
    QBoxLayout* m_lineupLayout = nullptr;
    QBoxLayout* m_outerLayout;
    QBoxLayout* m_columnsLayout = nullptr;
    QWidget* m_columns = new QWidget;
    QWidget* m_content = m_columns; ///< The columns, or what is shown in their place.
    QString m_lastAnnouncement;
};

} // namespace lineup::app
