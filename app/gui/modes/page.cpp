#include "gui/modes/page.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/metrics.h"

namespace lineup::app {
namespace {

constexpr int pictureShare = 14;
constexpr int lineupShare = 10;
constexpr int lineupShareInFullScreen = 13;

// In lines of text.
constexpr int heightAroundPicture = 6; ///< The question, the controls and the caption.
constexpr int widthOfCaption = 38;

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

void Page::takeFocus() {
    if (m_content == m_columns)
        editor()->setFocus();
    else
        m_content->setFocus();
}

void Page::arrange(QWidget* picture, const QList<QAction*>& commands) {
    QBoxLayout* top = row({{m_question, 1}});
    top->setSpacing(0);
    for (QAction* command : commands)
        top->addWidget(buttonFor(command));
    m_pictureColumn = widgetWith(column({top, {picture, 1}}));
    m_headlineLayout = row({{m_headline, 1}});
    m_lineupLayout = column({m_headlineLayout, {m_lineup, 1}});
    m_lineupColumn = widgetWith(m_lineupLayout);
    m_columnsLayout = row({});
    m_columnsLayout->setSpacing(em(this));
    m_columns->setLayout(m_columnsLayout);
    addColumn(m_pictureColumn, pictureShare);
    addColumn(m_lineupColumn, lineupShare);
}

/// A column's width is its share of the page, whatever it holds.
void Page::addColumn(QWidget* widget, int share) {
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    widget->setMinimumWidth(share * em(this));
    m_columnsLayout->addWidget(widget, share);
}

void Page::showInstead(QWidget* widget) {
    if (widget == m_content)
        return;
    QWidget* before = m_content;
    m_content = widget;
    const bool hadFocus = before->isAncestorOf(window()->focusWidget());
    delete m_outerLayout->replaceWidget(before, m_content);
    m_content->show();
    before->hide();
    if (hadFocus)
        takeFocus();
}

void Page::setHeadline(const QString& text) {
    // Up to this width, in lines of text, what stands beside the headline shrinks before the headline does.
    constexpr int reservedWidth = 12;
    m_headline->setText(text);
    m_headline->setMinimumWidth(std::min(m_headline->textWidth(), reservedWidth * em(this)));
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
    if (text == m_lastAnnouncement)
        return;
    m_lastAnnouncement = text;
    if (!text.isEmpty() && isVisible())
        announce(this, text);
}

void Page::setFullScreen(bool fullScreen) {
    m_columnsLayout->setStretchFactor(m_lineupColumn, fullScreen ? lineupShareInFullScreen : lineupShare);
}

void Page::resizeEvent(QResizeEvent*) {
    setFont(fontForWindowSize(this));
    m_headline->setMinimumHeight(controlHeight(this));
    m_question->setMinimumHeight(controlHeight(this));
    // The board is square, so any more width than this goes to the lineup.
    const int boardSide = m_columns->height() - (heightAroundPicture * em(this));
    m_pictureColumn->setMaximumWidth(std::max(boardSide, widthOfCaption * em(this)));
}

} // namespace lineup::app
