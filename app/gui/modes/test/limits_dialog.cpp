#include "gui/modes/test/limits_dialog.h"

#include "gui/widgets/form_dialog.h"
#include "presentation/text.h"

#include <QSpinBox>

namespace lineup::app {

void askForLimits(Setting<TestSetup>& setup, Limits judges, QWidget* parent) {
    using Seconds = std::chrono::duration<double>;
    auto* dialog = new FormDialog(Text::tr("Limits for one test"), parent);
    auto* seconds = new QDoubleSpinBox;
    seconds->setDecimals(1);
    seconds->setRange(0.1, Seconds(Limits::maxTime).count());
    seconds->setSingleStep(0.5);
    auto* megabytes = new QSpinBox;
    megabytes->setRange(1, Limits::maxMegabytes);
    megabytes->setSingleStep(64);
    const auto show = [=](Limits limits) {
        seconds->setValue(Seconds(limits.time).count());
        megabytes->setValue(limits.megabytes);
    };
    show(setup.get().limits.value_or(judges));

    auto* reset = new QPushButton(Text::tr("Use the judge’s limits"));
    reset->setAutoDefault(false);
    QObject::connect(reset, &QPushButton::clicked, [=] { show(judges); });
    dialog->addButton("setLimits", Text::tr("OK"), [=, &setup] {
        const Limits chosen{std::chrono::round<std::chrono::milliseconds>(Seconds(seconds->value())),
                            megabytes->value()};
        setup.set({setup.get().program, chosen == judges ? std::nullopt : std::optional(chosen)});
    });
    dialog->form()->addRow(Text::tr("Processor time, in seconds:"), seconds);
    dialog->form()->addRow(Text::tr("Memory, in megabytes:"), megabytes);
    dialog->form()->addRow(reset);
    dialog->open();
}

} // namespace lineup::app
