#include "gui/modes/page.h"

#include "gui/widgets/parts.h"

namespace lineup::app {
namespace {

constexpr int pictureShare = 14;
constexpr int lineupShare = 11;

} // namespace

Page::Page() : m_question(headingLabel("question")), m_headline(headingLabel("headline")) {}

void Page::arrange(Kind kind, QWidget* picture, QLayout* besideQuestion, QWidget* underLineup,
                   bool underGrows) {
    // Each row of the lineup has one share of the height, and the rest go to what is under it.
    constexpr int shares = 11;
    const int rows = candidateCount(kind);
    m_columns =
        row({{holding(column({row({{m_question, 1}, besideQuestion}), {picture, 1}})), pictureShare},
             {holding(column({m_headline, {m_lineup, rows}, {underLineup, underGrows ? shares - rows : 0}})),
              lineupShare}});
    m_columns->setSpacing(em(this));
    setLayout(m_columns);
    // A column's width is its share of the page, whatever it holds.
    for (const int side : {0, 1}) {
        m_columns->itemAt(side)->widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_columns->itemAt(side)->widget()->setMinimumWidth(m_columns->stretch(side) * em(this));
    }
    m_underLineup = underLineup;
    for (QLabel* heading : {m_question, m_headline})
        heading->setMinimumHeight(em(this) * 7 / 4);
}

void Page::setProjected(bool projected) {
    m_columns->setStretch(1, projected ? pictureShare - 1 : lineupShare);
}

void Page::resizeEvent(QResizeEvent*) {
    const QFont roomy = roomyFont(this);
    m_underLineup->setFont(roomy);
    for (QLabel* heading : {m_question, m_headline})
        heading->setFont(scaled(roomy, 1.2, QFont::Bold));
}

} // namespace lineup::app
