#include "gui/modes/page.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/metrics.h"

namespace lineup::app {
namespace {

constexpr int pictureShare = 14;
constexpr int lineupShare = 10;

// In lines of text: the height of the question, the controls and the caption, and the width that they need.
constexpr int linesAroundPicture = 6;
constexpr int linesOfCaption = 38;

} // namespace

Page::Page(Workspace& workspace)
    : m_workspace(workspace), m_question(headingLabel("question")), m_headline(headingLabel("headline")),
      m_outerLayout(column({})) {
    m_outerLayout->addWidget(m_columns, 1);
    setLayout(m_outerLayout);
    connect(m_lineup, &LineupView::activated, this,
            [this](int cell) { m_workspace.choose(m_lineup->rows().at(cell).number); });
    connect(m_lineup, &LineupView::selectionRequested, &workspace, &Workspace::select);
}

void Page::arrange(QWidget* picture, const QList<QAction*>& commands) {
    QBoxLayout* top = row({{m_question, 1}});
    top->setSpacing(0);
    for (QAction* command : commands)
        top->addWidget(buttonFor(command));
    m_pictureColumn = widgetWith(column({top, {picture, 1}}));
    m_headlineLayout = row({{m_headline, 1}});
    m_lineupLayout = column({m_headlineLayout, {m_lineup, 1}});
    m_columnsLayout = row({{m_pictureColumn, pictureShare}, {widgetWith(m_lineupLayout), lineupShare}});
    m_columnsLayout->setSpacing(em(this));
    m_columns->setLayout(m_columnsLayout);
    // A column's width is its share of the page, whatever it holds.
    for (const int side : {0, 1}) {
        m_columnsLayout->itemAt(side)->widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_columnsLayout->itemAt(side)->widget()->setMinimumWidth(m_columnsLayout->stretch(side) * em(this));
    }
}

void Page::showInstead(QWidget* widget) {
    QWidget* before = std::exchange(m_content, widget ? widget : m_columns);
    if (before == m_content)
        return;
    const bool hadFocus = before->isAncestorOf(window()->focusWidget());
    delete m_outerLayout->replaceWidget(before, m_content);
    m_content->show();
    before->hide();
    if (hadFocus)
        takeFocus();
}

void Page::setHeadline(const QString& text) {
    // What stands beside the headline gives way first.
    constexpr int maxLines = 12;
    m_headline->setText(text);
    m_headline->setMinimumWidth(std::min(m_headline->textWidth(), maxLines * em(this)));
}

Band* Page::addBand() {
    auto* band = new Band;
    m_headline->hide();
    m_headlineLayout->addWidget(band, 1);
    return band;
}

void Page::showRows(Kind kind, const std::function<CandidateRow(int)>& rowFor) {
    QList<CandidateRow> rows;
    for (const int candidate : Answer::everyone(kind))
        rows << rowFor(candidate);
    m_lineup->setRows(rows, m_workspace.selected());
}

void Page::announceIfNew(const QString& text) {
    if (std::exchange(m_lastAnnouncement, text) != text && !text.isEmpty() && isVisible())
        announce(this, text);
}

void Page::setFullScreen(bool fullScreen) {
    m_columnsLayout->setStretch(1, fullScreen ? pictureShare - 1 : lineupShare);
}

void Page::resizeEvent(QResizeEvent*) {
    setFont(fontForWindowSize(this));
    m_headline->setMinimumHeight(controlHeight(this));
    m_question->setMinimumHeight(controlHeight(this));
    // The board is square, so any more width than this goes to the lineup.
    m_pictureColumn->setMaximumWidth(
        std::max(m_columns->height() - (linesAroundPicture * em(this)), linesOfCaption * em(this)));
}

} // namespace lineup::app
