#include "gui/modes/page.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"

#include <QPlainTextEdit>

namespace lineup::app {
namespace {

constexpr int pictureShare = 14;
constexpr int lineupShare = 11;

} // namespace

Page::Page(Workspace& workspace)
    : m_workspace(workspace), m_question(headingLabel("question")), m_headline(headingLabel("headline")),
      m_outerLayout(column({})) {
    m_outerLayout->addWidget(m_columns, 1);
    setLayout(m_outerLayout);
    connect(m_lineup, &LineupView::chosen, &workspace, &Workspace::choose);
    connect(m_lineup, &LineupView::selectionRequested, &workspace, &Workspace::select);
}

void Page::arrange(QWidget* picture, const QList<QAction*>& commands, QWidget* underLineup) {
    QBoxLayout* top = row({{m_question, 1}});
    top->setSpacing(0);
    for (QAction* command : commands)
        top->addWidget(buttonFor(command));
    m_columnsLayout = row({{widgetWith(column({top, {picture, 1}})), pictureShare},
                           {widgetWith(column({m_headline, {m_lineup, 1}, underLineup})), lineupShare}});
    m_columnsLayout->setSpacing(em(this));
    m_columns->setLayout(m_columnsLayout);
    // A column's width is its share of the page, whatever it holds.
    for (const int side : {0, 1}) {
        m_columnsLayout->itemAt(side)->widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_columnsLayout->itemAt(side)->widget()->setMinimumWidth(m_columnsLayout->stretch(side) * em(this));
    }
    m_underLineup = underLineup;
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

void Page::showRows(Kind kind, const std::function<CandidateRow(int)>& rowFor) {
    QList<CandidateRow> rows;
    for (const int candidate : Answer::everyone(kind))
        rows << rowFor(candidate);
    m_lineup->setRows(rows);
    m_lineup->setSelected(m_workspace.selected());
}

void Page::announceIfNew(const QString& text) {
    if (std::exchange(m_lastAnnouncement, text) != text && !text.isEmpty() && isVisible())
        announce(this, text);
}

void Page::setFullScreen(bool fullScreen) {
    m_columnsLayout->setStretch(1, fullScreen ? pictureShare - 1 : lineupShare);
}

void Page::resizeEvent(QResizeEvent*) {
    const QFont font = fontForWindowSize(this);
    m_underLineup->setFont(font);
    for (QPlainTextEdit* box : m_underLineup->findChildren<QPlainTextEdit*>())
        box->updateGeometry();
    for (QLabel* heading : {m_question, m_headline}) {
        heading->setFont(scaled(font, 1.2, QFont::Bold));
        heading->setMinimumHeight(std::max(em(heading), controlHeight(this)));
    }
}

} // namespace lineup::app
