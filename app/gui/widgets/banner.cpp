#include "gui/widgets/banner.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/widgets/accessibility.h"
#include "gui/widgets/parts.h"
#include "gui/widgets/text_box.h"
#include "presentation/text.h"

namespace lineup::app {

Banner::Banner(const char* name, bool closable)
    : m_label(plainLabel(name)), m_remedy(buttonFor(makeAction(this, QByteArray(name) + "Remedy", {}))) {
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setFocusPolicy(Qt::NoFocus);
    QBoxLayout* top = row({{m_label, 1}, m_remedy});
    setLayout(column({top}));
    layout()->setContentsMargins(QMargins(2, 1, 1, 1) * (em(this) / 4));
    // A copy, since the remedy may replace this warning.
    connect(m_remedy, &QToolButton::triggered, this, [this] { std::invoke(std::function<void()>(m_apply)); });
    if (closable) {
        QAction* close = makeAction(this, "dismiss", Text::tr("Dismiss"));
        connect(close, &QAction::triggered, this, [this] { setWarning({}); });
        top->addWidget(buttonFor(close), 0, Qt::AlignTop);
    }
    hide();
}

void Banner::setWarning(const Warning& warning) {
    const auto& [message, details, remedy, apply] = warning;
    if (!details.isEmpty() && !m_details) {
        m_details = TextBox::readOnly("details", Text::tr("Details"));
        m_details->setFixedHeight(5 * em(this));
        layout()->addWidget(m_details);
    }
    if (m_details) {
        m_details->setPlainText(details);
        m_details->setVisible(!details.isEmpty());
    }
    m_apply = apply;
    m_remedy->defaultAction()->setText(remedy);
    m_remedy->setVisible(!remedy.isEmpty());
    m_label->setText(message);
    setVisible(!message.isEmpty());
    if (!message.isEmpty())
        announce(this, message);
}

void Banner::paintEvent(QPaintEvent*) {
    const Tones tones = Tones::of(palette());
    QPainter painter(this);
    paintPlate(painter, shrunk(rect(), 0.5), tones.alarm, tones.bad);
}

} // namespace lineup::app
