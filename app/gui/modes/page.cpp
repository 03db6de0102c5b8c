#include "gui/modes/page.h"

#include "gui/widgets/parts.h"

#include <QPlainTextEdit>

namespace lineup::app {
namespace {

constexpr int pictureShare = 14;
constexpr int lineupShare = 11;

} // namespace

Page::Page()
    : m_question(headingLabel("question")), m_headline(headingLabel("headline")), m_frame(column({})) {
    m_frame->addWidget(m_sides, 1);
    setLayout(m_frame);
}

void Page::arrange(QWidget* picture, const QList<QAction*>& commands, QWidget* underLineup) {
    QBoxLayout* top = row({{m_question, 1}});
    top->setSpacing(0);
    for (QAction* command : commands)
        top->addWidget(buttonFor(command));
    m_columns = row({{holding(column({top, {picture, 1}})), pictureShare},
                     {holding(column({m_headline, {m_lineup, 1}, underLineup})), lineupShare}});
    m_columns->setSpacing(em(this));
    m_sides->setLayout(m_columns);
    // A column's width is its share of the page, whatever it holds.
    for (const int side : {0, 1}) {
        m_columns->itemAt(side)->widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_columns->itemAt(side)->widget()->setMinimumWidth(m_columns->stretch(side) * em(this));
    }
    m_underLineup = underLineup;
}

void Page::showInstead(QWidget* wide) {
    QWidget* before = std::exchange(m_onShow, wide ? wide : m_sides);
    if (before == m_onShow)
        return;
    const bool hadFocus = before->isAncestorOf(window()->focusWidget());
    delete m_frame->replaceWidget(before, m_onShow);
    m_onShow->show();
    before->hide();
    if (hadFocus)
        takeFocus();
}

void Page::setProjected(bool projected) {
    m_columns->setStretch(1, projected ? pictureShare - 1 : lineupShare);
}

void Page::resizeEvent(QResizeEvent*) {
    const QFont roomy = roomyFont(this);
    m_underLineup->setFont(roomy);
    for (QPlainTextEdit* box : m_underLineup->findChildren<QPlainTextEdit*>())
        box->updateGeometry();
    for (QLabel* heading : {m_question, m_headline}) {
        heading->setFont(scaled(roomy, 1.2, QFont::Bold));
        heading->setMinimumHeight(std::max(em(heading), controlHeight(this)));
    }
}

} // namespace lineup::app
