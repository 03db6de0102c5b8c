#include "gui/widgets/banner.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/widgets/accessibility.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "gui/widgets/panels.h"
#include "gui/widgets/text_box.h"
#include "presentation/text.h"

namespace lineup::app {

Banner::Banner(const char* name, Form form) : m_label(plainLabel(name)) {
    // It calls a copy, since the remedy may replace this warning.
    m_remedy = buttonFor(
        addCommand(this, QByteArray(name) + "Remedy", {}, [this] { std::invoke(std::function(m_apply)); }));
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setFocusPolicy(Qt::NoFocus);
    QBoxLayout* top = row({{m_label, 1}, m_remedy});
    setLayout(column({top}));
    layout()->setContentsMargins(QMargins(2, 1, 1, 1) * (em(this) / 4));
    if (form == Form::Narrow)
        top->setDirection(QBoxLayout::TopToBottom);
    if (form == Form::Closable)
        top->addWidget(
            buttonFor(addCommand(this, "dismiss", Text::tr("Dismiss"), [this] { setWarning({}); })), 0,
            Qt::AlignTop);
    hide();
}

void Banner::setWarning(const Warning& warning) {
    const auto& [message, details, remedy, apply, isMistake] = warning;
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
    m_isMistake = isMistake;
    update();
    m_remedy->defaultAction()->setText(remedy);
    m_remedy->setVisible(!remedy.isEmpty());
    m_label->setText(message);
    setVisible(!message.isEmpty());
    if (!message.isEmpty())
        announce(this, message);
}

void Banner::paintEvent(QPaintEvent*) {
    const StatusColours colours = StatusColours::of(palette());
    QPainter painter(this);
    paintRoundedPanel(painter, insetBy(rect(), 0.5), m_isMistake ? colours.badTint : colours.selection,
                      m_isMistake ? colours.bad : palette().color(QPalette::Highlight));
}

} // namespace lineup::app
