#include "gui/modes/test/limits_dialog.h"

#include "presentation/text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace lineup::app {

void askForLimits(Setting<TestSetup>& setup, Limits judges, QWidget* parent) {
    using Seconds = std::chrono::duration<double>;
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Limits for one test"));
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

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons->addButton(Text::tr("Use the judge’s limits"), QDialogButtonBox::ResetRole),
                     &QPushButton::clicked, [=] { show(judges); });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, [=, &setup] {
        const Limits chosen{std::chrono::round<std::chrono::milliseconds>(Seconds(seconds->value())),
                            megabytes->value()};
        setup.set({setup.get().program, chosen == judges ? std::nullopt : std::optional(chosen)});
        dialog->accept();
    });
    auto* form = new QFormLayout(dialog);
    form->addRow(Text::tr("Processor time, in seconds:"), seconds);
    form->addRow(Text::tr("Memory, in megabytes:"), megabytes);
    form->addRow(buttons);
    dialog->open();
}

} // namespace lineup::app
