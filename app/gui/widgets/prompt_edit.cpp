#include "gui/widgets/prompt_edit.h"

#include "gui/widgets/metrics.h"

namespace lineup::app {

PromptEdit::PromptEdit(QString fullPrompt, QString briefPrompt)
    : m_fullPrompt(std::move(fullPrompt)), m_briefPrompt(std::move(briefPrompt)) {}

QSize PromptEdit::minimumSizeHint() const {
    return {widthFor(m_briefPrompt), controlHeight(this)};
}

void PromptEdit::resizeEvent(QResizeEvent* event) {
    QLineEdit::resizeEvent(event);
    setPlaceholderText(widthFor(m_fullPrompt) <= width() ? m_fullPrompt : m_briefPrompt);
}

int PromptEdit::widthFor(const QString& prompt) const {
    const int margins = em(this);
    return fontMetrics().horizontalAdvance(prompt) + margins;
}

} // namespace lineup::app
