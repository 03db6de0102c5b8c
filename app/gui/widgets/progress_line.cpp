#include "gui/widgets/progress_line.h"

#include "gui/widgets/accessibility.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "presentation/text.h"

namespace lineup::app {

ProgressLine::ProgressLine() : m_label(quietLabel("progressText")) {
    constexpr std::chrono::milliseconds delayBeforeShowing(300);
    setObjectName("progressLine");
    QAction* cancel = addCommand(this, "cancelProgress", Text::tr("Cancel"), [this] { m_cancel(); });
    setLayout(column({m_label, row({{m_bar, 1}, cancel})}));
    hide();

    m_delay->setSingleShot(true);
    m_delay->setInterval(delayBeforeShowing);
    connect(m_delay, &QTimer::timeout, this, [this] {
        show();
        announce(this, m_label->text());
    });
}

void ProgressLine::start(const QString& text, const std::function<void()>& cancel) {
    m_label->setText(text);
    m_bar->setAccessibleName(text);
    m_bar->setValue(0);
    m_cancel = cancel;
    m_delay->start();
}

void ProgressLine::setPercent(int percent) {
    m_bar->setValue(percent);
}

void ProgressLine::finish() {
    m_delay->stop();
    hide();
}

} // namespace lineup::app
