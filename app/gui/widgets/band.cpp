#include "gui/widgets/band.h"

#include "gui/drawing/colours.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/panels.h"

namespace lineup::app {

Band::Band() {
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setLayout(column({row({{m_title, 1}, m_note}), m_details}));
    layout()->setContentsMargins(QMargins(2, 1, 2, 1) * (em(this) / 2));
}

void Band::setOutcome(Tone tone, const QStringList& sentences, const QString& note) {
    m_tone = tone;
    m_title->setText(QStringList{"", "✓ ", "⚠ ", "✕ "}.at(qToUnderlying(tone)) + sentences.front());
    m_note->setText(note);
    m_details->setText(sentences.mid(1).join(' ').trimmed());
    m_details->setVisible(!m_details->text().isEmpty());
    update();
}

void Band::paintEvent(QPaintEvent*) {
    const auto [ink, tint] = coloursOf(m_tone, palette());
    QPalette title = palette();
    title.setColor(QPalette::WindowText, ink);
    m_title->setPalette(title);
    QPainter painter(this);
    paintRoundedPanel(painter, rect(), tint);
}

} // namespace lineup::app
