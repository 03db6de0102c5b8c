#include "gui/tools/import_export/homework_dialog.h"

#include "gui/widgets/labels.h"
#include "presentation/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace lineup::app {
namespace {

class HomeworkDialog : public FormDialog {
public:
    HomeworkDialog(Workspace& workspace, Round homework, QWidget* parent,
                   const std::function<void(OldPuzzles)>& addToCollection)
        : FormDialog(Text::tr("Homework"), parent), m_workspace(workspace), m_homework(std::move(homework)) {
        m_name->setObjectName("pupilName");
        m_name->setEditable(true);
        m_name->setCompleter(nullptr);
        m_name->lineEdit()->setMaxLength(Progress::maxNameLength);
        m_name->setMinimumContentsLength(Progress::maxNameLength / 2);
        for (const Progress& pupil : workspace.trainer().pupils()) {
            if (!pupil.name.isEmpty())
                m_name->addItem(pupil.name);
            if (pupil.hasStarted(m_homework))
                m_started << pupil;
        }
        m_name->setCurrentIndex(-1); // No name is chosen.
        form()->addRow(plainLabel("homeworkTitle", introduction()));
        form()->addRow(Text::tr("Who is solving?"), m_name);
        m_replace->setObjectName("replaceCollection");
        form()->addRow(m_replace);
        m_replace->setHidden(workspace.collection().entries().isEmpty());

        m_solve = addButton("solveHomework", Text::tr("Solve"), [this] { start(IfStarted::Resume); });
        m_restart =
            addButton("startAgain", Text::tr("Erase and start again"), [this] { start(IfStarted::Restart); });
        QPushButton* add =
            addButton("addImported", Text::tr("Add to the collection"), [this, addToCollection] {
                addToCollection(m_replace->isChecked() ? OldPuzzles::Remove : OldPuzzles::Keep);
            });
        // Enter does what the tick is for.
        connect(m_replace, &QCheckBox::toggled, this, [this, add](bool isTicked) {
            QPushButton* wanted = isTicked ? add : m_solve;
            wanted->setDefault(true);
        });
        connect(m_name, &QComboBox::currentTextChanged, this, &HomeworkDialog::refreshButtons);
        refreshButtons();
    }

private:
    bool hasNamedPupils() const { return m_name->count() > 0; }

    QString introduction() const {
        const auto puzzleCount = static_cast<int>(m_homework.tasks.size());
        QString text = titleOf(m_homework) + ": " + Text::tr("%n puzzle(s)", nullptr, puzzleCount);
        if (!m_started.isEmpty() && hasNamedPupils())
            text += '\n' + Text::tr("If you have begun it already, choose your name to go on.");
        return text;
    }

    void refreshButtons() {
        const QString name = m_name->currentText();
        const bool hasStarted =
            std::ranges::any_of(m_started, [&](const Progress& pupil) { return pupil.isCalled(name); });
        m_restart->setVisible(hasStarted);
        m_solve->setText(hasStarted ? Text::tr("Go on") : Text::tr("Solve"));
        // Where pupils share the computer, a name is required, so that nobody starts as the guest by
        // accident.
        const bool needsName = hasNamedPupils() && !hasStarted;
        m_solve->setEnabled(!needsName || !name.trimmed().isEmpty());
    }

    void start(IfStarted ifStarted) {
        m_workspace.startHomework(m_homework, m_name->currentText(), ifStarted);
    }

    Workspace& m_workspace;
    Round m_homework;
    QList<Progress> m_started; ///< The pupils who have started this homework before.
    QComboBox* m_name = new QComboBox;
    QCheckBox* m_replace = new QCheckBox(Text::tr("Empty the collection before adding these"));
    QPushButton* m_solve = nullptr;
    QPushButton* m_restart = nullptr;
};

} // namespace

FormDialog* openHomeworkDialog(Workspace& workspace, const Round& homework, QWidget* parent,
                               const std::function<void(OldPuzzles)>& addToCollection) {
    auto* dialog = new HomeworkDialog(workspace, homework, parent, addToCollection);
    dialog->open();
    return dialog;
}

} // namespace lineup::app
