#include "gui/tools/import_export/homework_dialog.h"

#include "gui/model/round_words.h"
#include "gui/tools/import_export/disown_dialog.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "presentation/text.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>

namespace lineup::app {
namespace {

class HomeworkDialog : public FormDialog {
public:
    HomeworkDialog(Workspace& workspace, Round homework, QWidget* parent,
                   const std::function<void()>& keepAsLesson)
        : FormDialog(Text::tr("Homework"), parent), m_workspace(workspace), m_homework(std::move(homework)),
          m_pupils(workspace.roster().pupils()) {
        m_name->setObjectName("pupilName");
        m_name->setEditable(true);
        m_name->setInsertPolicy(QComboBox::NoInsert);
        m_name->setCompleter(nullptr);
        m_name->lineEdit()->setMaxLength(Pupil::maxNameLength);
        m_name->lineEdit()->setPlaceholderText(Text::tr("First name and surname"));
        m_name->setMinimumContentsLength(Pupil::maxNameLength / 2);
        for (const Pupil& pupil : std::as_const(m_pupils))
            m_name->addItem(pupil.name);
        m_name->setCurrentIndex(-1); // No name is chosen.
        m_namesakes->setObjectName("namesakes");
        m_namesakes->setAccessibleName(Text::tr("Who is solving?"));
        m_namesakes->setFixedHeight(5 * em(this));
        m_aboutName->setMinimumHeight(3 * em(this));
        form()->addRow(plainLabel("homeworkTitle", introduction()));
        form()->addRow(Text::tr("Who is solving?"), m_name);
        form()->addRow(m_aboutName);
        form()->addRow(m_pupils.isEmpty() ? m_namesakes : retainingSize(m_namesakes));

        m_solve = addOpenButton("solveHomework", Text::tr("Solve"), [this] { start(IfStarted::Resume); });
        m_restart = addOpenButton("startAgain", Text::tr("Start again"), [this] { askToRestart(); });
        // It has a row of its own, so that no other button moves when it appears.
        m_disown->setObjectName("disownAnswers");
        m_disown->setAutoDefault(false);
        form()->addRow(row({m_pupils.isEmpty() ? m_disown : retainingSize(m_disown), spacer}));
        connect(m_disown, &QPushButton::clicked, this, &HomeworkDialog::askToDisown);
        if (keepAsLesson)
            addButton("keepAsLesson", Text::tr("I am the teacher"), keepAsLesson)
                ->setToolTip(Text::tr("Keep it as a lesson"));
        connect(m_name, &QComboBox::currentTextChanged, this, &HomeworkDialog::listNamesakes);
        connect(m_namesakes, &QListWidget::currentRowChanged, this, &HomeworkDialog::refresh);
        listNamesakes();
    }

private:
    QString introduction() const {
        const auto puzzleCount = static_cast<int>(m_homework.tasks.size());
        return titleOf(m_homework) + ": " + Text::tr("%n puzzle(s)", nullptr, puzzleCount);
    }

    QString typedName() const { return m_name->currentText().simplified(); }

    /// Those whom the typed name may mean: "Anna" may be "Anna", "Anna K" or "Anna (2)".
    QList<Pupil> namesakes() const {
        const QString start = comparableName(typedName()) + ' ';
        QList<Pupil> found = m_pupils;
        found.removeIf(
            [&](const Pupil& pupil) { return !(comparableName(pupil.name) + ' ').startsWith(start); });
        return found;
    }

    /// Nothing for somebody new. With no name, it is the guest.
    std::optional<Pupil> chosenPupil() const {
        const QList<Pupil> known = namesakes();
        const int row = m_namesakes->currentRow();
        if (typedName().isEmpty())
            return Pupil();
        return row >= 0 && row < known.size() ? std::optional(known.at(row)) : std::nullopt;
    }

    Training trainingOf(const std::optional<Pupil>& pupil) const {
        return pupil ? m_workspace.roster().latestProgressOf(pupil->id).value_or(Progress()).training
                     : Training();
    }

    QString lineAbout(const Pupil& pupil) const {
        const int done = trainingOf(pupil).attemptAt(m_homework).value_or(Round()).doneCount();
        return Text::tr("%1: has done %2 of %3")
            .arg(pupil.name, QString::number(done), QString::number(m_homework.tasks.size()));
    }

    /// A typed name, or a first name alone, chooses nobody, so that Enter cannot take a child into a
    /// namesake's work.
    void listNamesakes() {
        const QList<Pupil> known = namesakes();
        const QSignalBlocker blocker(m_namesakes);
        m_namesakes->clear();
        for (const Pupil& pupil : known)
            m_namesakes->addItem(lineAbout(pupil));
        m_namesakes->addItem(Text::tr("I am somebody else with this name"));
        const bool isPickedFromList = m_name->itemText(m_name->currentIndex()) == typedName();
        m_namesakes->setCurrentRow(known.size() == 1 && isPickedFromList && known.front().hasSurname() ? 0
                                                                                                       : -1);
        m_namesakes->setVisible(!known.isEmpty());
        refresh();
    }

    QString adviceOnName(const std::optional<Round>& attempt) const {
        if (!namesakes().isEmpty())
            return Text::tr("This name is here already. Which one are you?");
        if (!typedName().isEmpty())
            return Pupil{.name = typedName()}.hasSurname()
                       ? QString()
                       : Text::tr("Add your surname, so that nobody takes your work for theirs.");
        if (attempt)
            return Text::tr("Somebody with no name has done %1 of %2. If that was not you, type your name.")
                .arg(attempt->doneCount())
                .arg(m_homework.tasks.size());
        return Text::tr("Type your name, or choose it if you have worked here before.");
    }

    void refresh() {
        const Training training = trainingOf(chosenPupil());
        const std::optional<Round> attempt = training.attemptAt(m_homework);
        m_disown->setVisible(training.hasAnswersToDisown(m_homework));
        m_aboutName->setText(adviceOnName(attempt));
        m_restart->setVisible(attempt && attempt->isFinished());
        m_solve->setText(attempt ? Text::tr("Go on") : Text::tr("Solve"));
        // Where pupils share the computer, a name is required, so that nobody starts as the guest by
        // accident.
        const bool lacksName = typedName().isEmpty() && !m_pupils.isEmpty() && !attempt;
        const bool lacksChoice = !namesakes().isEmpty() && m_namesakes->currentRow() < 0;
        m_solve->setEnabled(!lacksName && !lacksChoice);
    }

    /// A namesake may take Start again for the way to begin her own work.
    void askToRestart() {
        const Pupil pupil = chosenPupil().value_or(Pupil());
        auto* dialog = new FormDialog(Text::tr("Start again"), this);
        dialog->form()->addRow(plainLabel(
            "restartQuestion",
            Text::tr("%1 has done this homework, and that first attempt stays the mark. Was that you?")
                .arg(shownName(pupil))));
        if (!pupil.isGuest())
            dialog->addButton("somebodyElse", Text::tr("No, I only have the same name"), [this] {
                m_namesakes->setCurrentRow(m_namesakes->count() - 1);
                start(IfStarted::Resume);
            });
        dialog->addButton("confirmRestart", Text::tr("Yes, start again"),
                          [this] { start(IfStarted::Restart); });
        dialog->open();
    }

    void askToDisown() {
        const std::optional<Round> marked = trainingOf(chosenPupil()).markedAttemptAt(m_homework);
        if (!marked)
            return;
        askWhichAnswersAreOthers(*marked, this, [this](const QList<int>& positions) {
            asChosenPupil([&] { m_workspace.trainer().disownAnswers(m_homework, positions); });
        });
    }

    void start(IfStarted ifStarted) {
        asChosenPupil([&] { m_workspace.trainer().startHomework(m_homework, ifStarted); });
    }

    /// Closes the dialog, puts the pupil at the computer, and then acts.
    void asChosenPupil(const std::function<void()>& act) {
        const std::optional<Pupil> pupil = chosenPupil();
        QString newName = typedName();
        if (!pupil && !namesakes().isEmpty())
            newName = askForSurnameOf(typedName(), this);
        if (!pupil && newName.isEmpty())
            return;
        accept();
        // A question that the last child has left open must not act on this one's work.
        for (QDialog* other : parentWidget()->findChildren<QDialog*>()) {
            if (other->isVisible() && other->isModal())
                other->reject();
        }
        const Workspace::Change change(m_workspace);
        if (!pupil)
            m_workspace.roster().add(newName);
        if (!pupil || m_workspace.roster().chooseListed(*pupil))
            act();
    }

    Workspace& m_workspace;
    Round m_homework;
    QList<Pupil> m_pupils;
    QComboBox* m_name = new QComboBox;
    QLabel* m_aboutName = plainLabel("aboutName");
    QListWidget* m_namesakes = new QListWidget;
    QPushButton* m_solve = nullptr;
    QPushButton* m_restart = nullptr;
    QPushButton* m_disown = new QPushButton(Text::tr("Somebody else answered here…"));
};

} // namespace

QString askForSurnameOf(const QString& name, QWidget* parent) {
    bool isAccepted = false;
    const QString surname =
        QInputDialog::getText(parent, Text::tr("Pupil"), Text::tr("Type your surname, or its first letter:"),
                              QLineEdit::Normal, {}, &isAccepted);
    return isAccepted ? (name + ' ' + surname).simplified().left(Pupil::maxNameLength) : QString();
}

FormDialog* openHomeworkDialog(Workspace& workspace, const Round& homework, QWidget* parent,
                               const std::function<void()>& keepAsLesson) {
    auto* dialog = new HomeworkDialog(workspace, homework, parent, keepAsLesson);
    dialog->open();
    return dialog;
}

} // namespace lineup::app
