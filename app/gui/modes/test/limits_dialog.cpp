#include "gui/modes/test/limits_dialog.h"

#include "presentation/text.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace lineup::app {

using Seconds = std::chrono::duration<double>;

LimitsDialog::LimitsDialog(Limits current, Limits judges, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Text::tr("Limits for one test"));
    m_seconds->setDecimals(1);
    m_seconds->setRange(0.1, Seconds(Limits::maxTime).count());
    m_seconds->setSingleStep(0.5);
    m_megabytes->setRange(1, Limits::maxMegabytes);
    m_megabytes->setSingleStep(64);
    setLimits(current);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons->addButton(Text::tr("Use the judge’s limits"), QDialogButtonBox::ResetRole),
            &QPushButton::clicked, this, [this, judges] { setLimits(judges); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(Text::tr("Processor time, in seconds:"), m_seconds);
    form->addRow(Text::tr("Memory, in megabytes:"), m_megabytes);
    form->addRow(buttons);
}

Limits LimitsDialog::limits() const {
    return {std::chrono::round<std::chrono::milliseconds>(Seconds(m_seconds->value())), m_megabytes->value()};
}

void LimitsDialog::setLimits(Limits limits) {
    m_seconds->setValue(Seconds(limits.time).count());
    m_megabytes->setValue(limits.megabytes);
}

} // namespace lineup::app
