#include "gui/modes/practice/pupil_dialogs.h"

#include "gui/model/round_words.h"
#include "gui/tools/import_export/disown_dialog.h"
#include "gui/tools/import_export/homework_dialog.h"
#include "gui/widgets/check_list.h"
#include "gui/widgets/form_dialog.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/question.h"
#include "presentation/text.h"

#include <QInputDialog>

namespace lineup::app {
namespace {

/// Returns an empty name if the user cancels.
QString askForPupilName(QWidget* parent, const QString& question) {
    const QString typed = QInputDialog::getText(parent, Text::tr("Pupil"), question);
    return typed.simplified().left(Pupil::maxNameLength);
}

bool isAnothersName(const QString& name, const Roster& roster) {
    const std::optional<Pupil> holder = roster.find(name);
    return holder && holder->id != roster.current().id;
}

/// The same for a name that no other pupil has.
QString askForFreeName(const Roster& roster, QWidget* parent) {
    QString name = askForPupilName(parent, Text::tr("Type your first name and surname:"));
    while (!name.isEmpty() && isAnothersName(name, roster))
        name = askForPupilName(parent, Text::tr("Another pupil has that name. Add your surname:"));
    return name;
}

/// Gives the homework on show, if there is one, to the pupil whom `choose` puts at the computer.
void switchKeepingHomework(Workspace& workspace, const std::function<void()>& choose) {
    const Workspace::Change change(workspace);
    Trainer& trainer = workspace.trainer();
    Round homework;
    if (trainer.isOnHomeworkOrRetry())
        homework = trainer.training().rounds.value(trainer.round().retryOf, trainer.round());
    choose();
    if (homework.purpose == Round::Purpose::Homework)
        trainer.startHomework(homework.fresh());
}

/// `choose` puts the pupil who has that name at the computer.
void askIfSamePupil(Workspace& workspace, const QString& name, QWidget* parent,
                    const std::function<void()>& choose) {
    const auto addNamesake = [&workspace, name, parent] {
        if (const QString fullName = askForSurnameOf(name, parent); !fullName.isEmpty())
            switchKeepingHomework(workspace, [&] { workspace.roster().add(fullName); });
    };
    auto* dialog = new FormDialog(Text::tr("Pupil"), parent);
    dialog->form()->addRow(plainLabel(
        "aboutName", Text::tr("Somebody called %1 has worked here before. Is that you?").arg(name)));
    dialog->addButton("somebodyElse", Text::tr("No, I only have the same name"), addNamesake);
    dialog->addButton("thatIsMe", Text::tr("Yes, that is me"), choose);
    dialog->open();
}

void addOrChoosePupil(Workspace& workspace, const QString& name, QWidget* parent) {
    const auto choose = [&workspace, name] {
        switchKeepingHomework(workspace, [&] { workspace.roster().chooseOrAdd(name); });
    };
    if (workspace.roster().find(name))
        askIfSamePupil(workspace, name, parent, choose);
    else
        choose();
}

QString nameWithWarningOf(const Pupil& pupil, const Roster& roster) {
    const auto isKeptBack = [](const Round& homework) {
        return homework.doneCount() > 0 && !homework.isHandedIn();
    };
    const Progress progress = roster.latestProgressOf(pupil.id).value_or(Progress());
    if (std::ranges::any_of(progress.training.homework(), isKeptBack))
        return Text::tr("%1 (has homework that is not handed in)").arg(shownName(pupil));
    return shownName(pupil);
}

} // namespace

void choosePupil(Workspace& workspace, const Pupil& pupil, QWidget* parent) {
    const Trainer& trainer = workspace.trainer();
    const Training theirs = workspace.roster().latestProgressOf(pupil.id).value_or(Progress()).training;
    const bool getsHomework =
        trainer.isOnHomework() && !pupil.isGuest() && !theirs.attemptAt(trainer.round());
    const auto choose = [&workspace, pupil, getsHomework] {
        const auto chooseListed = [&] { workspace.roster().chooseListed(pupil); };
        if (getsHomework)
            switchKeepingHomework(workspace, chooseListed);
        else
            chooseListed();
    };
    // Another child with that first name would answer on this pupil's mark.
    const bool hasMarkAtStake = getsHomework || !std::ranges::all_of(theirs.homework(), &Round::isFinished);
    if (hasMarkAtStake && !pupil.isGuest() && !pupil.hasSurname())
        askIfSamePupil(workspace, pupil.name, parent, choose);
    else
        choose();
}

void askToDisownAnswers(Trainer& trainer, QWidget* parent) {
    if (const std::optional<Round> marked = trainer.training().markedAttemptAt(trainer.round()))
        askWhichAnswersAreOthers(*marked, parent,
                                 std::bind_front(&Trainer::disownAnswers, &trainer, *marked));
}

void askToAddPupil(Workspace& workspace, QWidget* parent) {
    const QString name = askForPupilName(parent, Text::tr("Type your first name and surname:"));
    if (!name.isEmpty())
        addOrChoosePupil(workspace, name, parent);
}

void askToRenamePupil(Workspace& workspace, QWidget* parent) {
    Roster& roster = workspace.roster();
    const QString name = askForPupilName(parent, Text::tr("Type your first name and surname:"));
    if (name.isEmpty())
        return;
    if (isAnothersName(name, roster)) {
        addOrChoosePupil(workspace, name, parent);
        return;
    }
    // The guest's own practice is nobody's mark, and goes to the first who gives a name.
    const Pupil& pupil = roster.current();
    const bool hasHomework = !workspace.trainer().training().homework().isEmpty();
    if (pupil.isCalled(name) || (pupil.isGuest() && !hasHomework)) {
        roster.rename(name);
        return;
    }
    auto* dialog = new FormDialog(Text::tr("Pupil"), parent);
    dialog->form()->addRow(
        plainLabel("aboutName",
                   Text::tr("The work here was done under the name %1. Is it yours?").arg(shownName(pupil))));
    dialog->addButton("somebodyElse", Text::tr("No, I am somebody else"), [&workspace, name] {
        switchKeepingHomework(workspace, [&] { workspace.roster().add(name); });
    });
    dialog->addButton("sameWork", Text::tr("Yes, it is mine"), [&roster, name] { roster.rename(name); });
    dialog->open();
}

void askToForgetPupil(Roster& roster, QWidget* parent) {
    const QString question =
        Text::tr(
            "Forget %1, with all their levels, results and homework? This cannot be undone. Other pupils keep theirs.")
            .arg(nameWithWarningOf(roster.current(), roster));
    askBefore(Text::tr("Forget"), question, parent,
              [&roster, asked = roster.current().id] { roster.forget(asked); });
}

void askToForgetPupils(Roster& roster, QWidget* parent) {
    auto* dialog = new FormDialog(Text::tr("Forget several pupils"), parent);
    const QList<Pupil> pupils = roster.pupils();
    QStringList names;
    for (const Pupil& pupil : pupils)
        names << nameWithWarningOf(pupil, roster);
    auto* list = new CheckList("pupilsToForget", Text::tr("Pupils"), names);
    dialog->form()->addRow(plainLabel(
        "forgetAdvice",
        Text::tr("The ticked pupils lose their levels, results and homework. This cannot be undone.")));
    dialog->form()->addRow(list);
    QPushButton* forget = dialog->addButton("confirmForget", Text::tr("Forget"), [&roster, list, pupils] {
        for (const int row : list->tickedRows())
            roster.forget(pupils.at(row).id);
    });
    forget->setAutoDefault(false);
    list->enableIfTicked(forget);
    dialog->open();
}

bool requirePupilName(Roster& roster, QWidget* parent) {
    if (roster.current().isGuest())
        roster.rename(askForFreeName(roster, parent));
    return !roster.current().isGuest();
}

} // namespace lineup::app
