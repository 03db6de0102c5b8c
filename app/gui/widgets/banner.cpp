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
    m_remedy = buttonFor(addCommand(this, QByteArray(name) + "Remedy", {}, [this] { applyRemedy(); }));
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setFocusPolicy(Qt::NoFocus);
    QBoxLayout* top = row({{m_label, 1}});
    setLayout(column({top, m_remedy}));
    layout()->setContentsMargins(QMargins(2, 1, 1, 1) * (em(this) / 4));
    if (form == Form::Closable) {
        QAction* dismiss =
            addCommand(this, "dismiss", Text::tr("Dismiss"), [this] { setWarning({}); })->withIcon("cross");
        QToolButton* button = buttonFor(dismiss);
        top->addWidget(button);
        top->setAlignment(button, Qt::AlignTop);
    }
    m_detailsTimer.setSingleShot(true);
    connect(&m_detailsTimer, &QTimer::timeout, this, &Banner::showMoreDetails);
    hide();
}

void Banner::setWarning(const Warning& warning) {
    m_apply = warning.apply;
    m_isMistake = warning.isMistake;
    m_label->setText(warning.message);
    m_remedy->defaultAction()->setText(warning.remedy);
    m_remedy->setVisible(!warning.remedy.isEmpty());
    setDetails(warning.details);
    setVisible(!warning.message.isEmpty());
    update();
    if (!warning.message.isEmpty())
        announce(this, warning.message);
}

void Banner::applyRemedy() const {
    // The remedy may replace this warning, and `m_apply` with it, so a copy is called.
    const std::function<void()> apply = m_apply;
    if (apply)
        apply();
}

void Banner::setDetails(const QString& details) {
    if (!m_details) {
        if (details.isEmpty())
            return;
        m_details = TextBox::readOnly("details", Text::tr("Details"));
        m_details->setFixedHeight(5 * em(this));
        m_details->setUndoRedoEnabled(false);
        layout()->addWidget(m_details);
    }
    m_details->clear();
    m_details->setVisible(!details.isEmpty());
    m_pendingDetails = details.split('\n', Qt::SkipEmptyParts);
    showMoreDetails();
    m_details->moveCursor(QTextCursor::Start);
}

/// Thousands of lines at once would stall the window, so each turn of the event loop adds only some.
void Banner::showMoreDetails() {
    constexpr qsizetype linesPerTurn = 200;
    const qsizetype count = std::min(linesPerTurn, m_pendingDetails.size());
    if (count == 0)
        return;
    QTextCursor end(m_details->document());
    end.movePosition(QTextCursor::End);
    if (!end.atStart())
        end.insertBlock();
    end.insertText(m_pendingDetails.first(count).join('\n'));
    m_pendingDetails.remove(0, count);
    if (!m_pendingDetails.isEmpty())
        m_detailsTimer.start();
}

void Banner::paintEvent(QPaintEvent*) {
    const StatusColours colours = StatusColours::of(palette());
    QPainter painter(this);
    const QRectF panel = insetBy(rect(), 0.5);
    if (m_isMistake)
        paintRoundedPanel(painter, panel, colours.badTint, colours.bad);
    else
        paintRoundedPanel(painter, panel, colours.selection, palette().color(QPalette::Highlight));
}

} // namespace lineup::app
