#include "gui/editors/editor.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"

#include <QEvent>

namespace lineup::app {

void Editor::arrange(QWidget* picture, QWidget* controls) {
    m_caption->setAlignment(Qt::AlignCenter);
    reserveCaptionLines();
    QBoxLayout* parts = column({{picture, 1}});
    if (controls)
        parts->addWidget(controls);
    parts->addWidget(m_caption);
    parts->setSpacing(em(this) / 4);
    setLayout(parts);
    setFocusProxy(picture);
}

void Editor::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        reserveCaptionLines();
    QWidget::changeEvent(event);
}

/// A long caption wraps, and must not resize the picture when it does.
void Editor::reserveCaptionLines() {
    m_caption->setMinimumHeight((2 * fontMetrics().lineSpacing()) + 2);
}

void Editor::present(const Content& content) {
    const bool candidateChanged =
        content.candidate != m_viewpoint.candidate || content.hintOnly != m_viewpoint.hintOnly;
    const std::optional<Puzzle> before = std::exchange(m_puzzle, content.puzzle);
    m_advice = content.advice;
    m_viewpoint.flipped = content.flipped;
    m_viewpoint.candidate = content.candidate;
    m_viewpoint.hintOnly = content.hintOnly;
    if (m_puzzle != before)
        followPuzzle(before, m_viewpoint);
    if (candidateChanged)
        followCandidate(m_viewpoint);
    refresh();
}

void Editor::setViewpoint(const Viewpoint& viewpoint) {
    m_viewpoint = viewpoint;
    refresh();
}

void Editor::refresh() {
    const Illustration emptyBoard{BoardScene{.flipped = m_viewpoint.flipped}};
    const Illustration illustration = m_puzzle ? illustratePuzzle(*m_puzzle, m_viewpoint) : emptyBoard;
    draw(illustration.scene);
    m_proofCaption = illustration.caption;
    showCaption();
    emit pictureChanged();
}

void Editor::announceCaption() {
    showCaption();
    announce(this, caption());
}

void Editor::showCaption() {
    const bool isAdvice = m_proofCaption.isEmpty();
    const QString usual = isAdvice ? m_advice : m_proofCaption;
    m_caption->setText(tip().isEmpty() ? usual : tip());
    m_caption->setForegroundRole(isAdvice ? QPalette::PlaceholderText : QPalette::WindowText);
}

} // namespace lineup::app
