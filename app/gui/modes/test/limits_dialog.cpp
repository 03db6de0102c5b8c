#include "gui/modes/test/limits_dialog.h"

#include "gui/widgets/form_dialog.h"
#include "presentation/text.h"

#include <QSpinBox>

namespace lineup::app {
namespace {

class LimitsDialog : public FormDialog {
public:
    LimitsDialog(Setting<TestSetup>& setup, Limits judgesLimits, QWidget* parent)
        : FormDialog(Text::tr("Limits for one test"), parent), m_setup(setup), m_judgesLimits(judgesLimits) {
        m_seconds->setDecimals(1);
        m_seconds->setRange(0.1, Seconds(Limits::maxTime).count());
        m_seconds->setSingleStep(0.5);
        m_megabytes->setRange(1, Limits::maxMegabytes);
        m_megabytes->setSingleStep(64);
        showLimits(setup.get().limits.value_or(judgesLimits));

        auto* reset = new QPushButton(Text::tr("Use the judge’s limits"));
        reset->setAutoDefault(false);
        connect(reset, &QPushButton::clicked, this, [this] { showLimits(m_judgesLimits); });
        addButton("setLimits", Text::tr("OK"), [this] { store(); });
        form()->addRow(Text::tr("Processor time, in seconds:"), m_seconds);
        form()->addRow(Text::tr("Memory, in megabytes:"), m_megabytes);
        form()->addRow(reset);
    }

private:
    using Seconds = std::chrono::duration<double>;

    void showLimits(Limits limits) {
        m_seconds->setValue(Seconds(limits.time).count());
        m_megabytes->setValue(limits.megabytes);
    }

    void store() {
        const Limits chosen{.time =
                                std::chrono::round<std::chrono::milliseconds>(Seconds(m_seconds->value())),
                            .megabytes = m_megabytes->value()};
        TestSetup setup{.program = m_setup.get().program};
        if (chosen != m_judgesLimits)
            setup.limits = chosen;
        m_setup.set(setup);
    }

    Setting<TestSetup>& m_setup;
    Limits m_judgesLimits;
    QDoubleSpinBox* m_seconds = new QDoubleSpinBox;
    QSpinBox* m_megabytes = new QSpinBox;
};

} // namespace

void askForLimits(Setting<TestSetup>& setup, Limits judgesLimits, QWidget* parent) {
    auto* dialog = new LimitsDialog(setup, judgesLimits, parent);
    dialog->open();
}

} // namespace lineup::app
