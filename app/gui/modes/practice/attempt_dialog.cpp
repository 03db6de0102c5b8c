#include "gui/modes/practice/attempt_dialog.h"

#include "gui/panes/row_questions.h"
#include "gui/widgets/labels.h"
#include "presentation/text.h"

#include <QComboBox>

namespace lineup::app {
namespace {

/// "Attempt 2 · 3 of 6 · 5 May, 10:15".
QString lineAbout(const HandIn& attempt) {
    return joinFilled({Text::tr("Attempt %1").arg(attempt.attempt),
                       Text::tr("%1 of %2").arg(attempt.rightCount()).arg(attempt.marks.size()),
                       QLocale().toString(attempt.started.toLocalTime(), "d MMMM, H:mm")});
}

} // namespace

void askWhoseAttempt(const QList<HandIn>& attempts, const QList<Pupil>& all, QWidget* parent,
                     const std::function<void(const QUuid& handIn, const QString& name)>& separate) {
    auto* dialog = new FormDialog(Text::tr("Another pupil’s attempt"), parent);
    dialog->form()->addRow(plainLabel(
        "attemptAdvice",
        Text::tr("If another pupil worked under this name, give them that attempt. It becomes their mark.")));
    auto* choice = new QComboBox;
    choice->setObjectName("attemptToSeparate");
    for (const HandIn& attempt : attempts)
        choice->addItem(lineAbout(attempt));
    dialog->form()->addRow(Text::tr("Attempt:"), choice);
    auto* name = new RowNameField(*dialog, {}, all);
    QPushButton* button = dialog->addButton("confirmSeparate", Text::tr("Make a new row"), [=] {
        separate(attempts.at(choice->currentIndex()).id, name->text());
    });
    const auto check = [=] { button->setEnabled(name->check({})); };
    QObject::connect(name, &QLineEdit::textChanged, dialog, check);
    check();
    name->setFocus();
    dialog->open();
}

} // namespace lineup::app
