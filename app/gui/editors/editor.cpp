#include "gui/editors/editor.h"

#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"

namespace lineup::app {

void Editor::arrange(QWidget* picture, QWidget* controls) {
    m_caption->setAlignment(Qt::AlignCenter);
    setLayout(column({{picture, 1}, controls, m_caption}));
    layout()->setSpacing(em(this) / 4);
    setFocusProxy(picture);
}

void Editor::present(const std::optional<Puzzle>& puzzle, const QString& advice, bool flipped,
                     std::optional<int> candidate, bool hintOnly) {
    const bool puzzleChanged = puzzle != m_puzzle;
    const bool candidateChanged = candidate != m_viewpoint.candidate || hintOnly != m_viewpoint.hintOnly;
    m_puzzle = puzzle;
    m_advice = advice;
    m_viewpoint.flipped = flipped;
    m_viewpoint.candidate = candidate;
    m_viewpoint.hintOnly = hintOnly;
    if (puzzleChanged || candidateChanged)
        m_viewpoint.step = stepAfterChange(puzzleChanged);
    refresh();
}

void Editor::showNearest(bool nearest) {
    if (std::exchange(m_viewpoint.nearest, nearest) != nearest)
        refresh();
}

void Editor::setStep(std::optional<int> step) {
    m_viewpoint.step = step;
    refresh();
}

void Editor::refresh() {
    const Illustration illustration = m_puzzle ? illustratePuzzle(*m_puzzle, m_viewpoint)
                                               : Illustration{BoardScene{.flipped = m_viewpoint.flipped}};
    draw(illustration.scene);
    m_proofCaption = illustration.caption;
    showCaption();
}

void Editor::showCaption() {
    const bool isAdvice = m_proofCaption.isEmpty();
    const QString usual = isAdvice ? m_advice : m_proofCaption;
    m_caption->setText(tip().isEmpty() ? usual : tip());
    m_caption->setForegroundRole(isAdvice ? QPalette::PlaceholderText : QPalette::WindowText);
}

Editor* makeEditor(Kind kind, bool readOnly) {
    constexpr PerKind<Editor* (*)(bool)> makers{{
        {Kind::Path, makePathEditor},
        {Kind::Highlights, makeHighlightsEditor},
        {Kind::Dice, makeDiceEditor},
    }};
    return makers[kind](readOnly);
}

} // namespace lineup::app
