#include "gui/modes/practice/pupil_dialogs.h"

#include "presentation/text.h"

#include <QAbstractButton>
#include <QInputDialog>
#include <QMessageBox>

namespace lineup::app {
namespace {

/// Returns an empty name if the user cancels.
QString askForPupilName(QWidget* parent, const QString& question) {
    const QString typed = QInputDialog::getText(parent, Text::tr("Pupil"), question);
    return typed.simplified().left(Progress::maxNameLength);
}

} // namespace

QString shownName(const Progress& pupil) {
    return pupil.name.isEmpty() ? Text::tr("Guest") : pupil.name;
}

void askToAddPupil(Trainer& trainer, QWidget* parent) {
    const QString name = askForPupilName(parent, Text::tr("What is your name?"));
    if (!name.isEmpty())
        trainer.choosePupil(name);
}

void askToRenamePupil(Trainer& trainer, QWidget* parent) {
    QString name = askForPupilName(parent, Text::tr("What is your name?"));
    while (!name.isEmpty()) {
        if (trainer.renamePupil(name))
            return;
        name = askForPupilName(parent, Text::tr("Another pupil has that name. Add your surname:"));
    }
}

void askToForgetPupil(Trainer& trainer, QWidget* parent) {
    const QString question =
        Text::tr("Forget %1, with all their levels, results and homework? Other pupils keep theirs.")
            .arg(shownName(trainer.progress()));
    auto* box = new QMessageBox(QMessageBox::NoIcon, Text::tr("Start over"), question,
                                QMessageBox::Yes | QMessageBox::No, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::No);
    QObject::connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, &trainer,
                     &Trainer::forgetPupil);
    box->open();
}

std::optional<QString> requirePupilName(Trainer& trainer, QWidget* parent) {
    if (trainer.progress().name.isEmpty())
        askToRenamePupil(trainer, parent);
    if (trainer.progress().name.isEmpty())
        return std::nullopt;
    return trainer.progress().name;
}

} // namespace lineup::app
