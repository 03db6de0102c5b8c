#include "gui/modes/page.h"

#include "gui/widgets/parts.h"

namespace lineup::app {
namespace {

constexpr int pictureShare = 14;
constexpr int lineupShare = 11;

/// A column whose width is its share of the page, whatever it holds.
QVBoxLayout* addColumn(QHBoxLayout* columns, int share) {
    auto* holder = new QWidget;
    holder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    holder->setMinimumWidth(share * em(holder));
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    columns->addWidget(holder, share);
    return column;
}

} // namespace

Page::Page() : m_question(headingLabel("question")), m_headline(headingLabel("headline")) {}

void Page::arrange(Kind kind, QWidget* picture, QWidget* besideQuestion, QWidget* underLineup,
                   bool underGrows) {
    m_columns->setContentsMargins({});
    m_columns->setSpacing(em(this));
    QVBoxLayout* left = addColumn(m_columns, pictureShare);
    auto* top = new QHBoxLayout;
    left->addLayout(top);
    top->addWidget(m_question, 1);
    top->addWidget(besideQuestion);
    left->addWidget(picture, 1);

    QVBoxLayout* right = addColumn(m_columns, lineupShare);
    right->addWidget(m_headline);
    // Each row of the lineup has one share of the height, and the rest go to what is under it.
    constexpr int shares = 11;
    const int rows = candidateCount(kind);
    right->addWidget(m_lineup, rows);
    right->addWidget(underLineup, underGrows ? shares - rows : 0);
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
