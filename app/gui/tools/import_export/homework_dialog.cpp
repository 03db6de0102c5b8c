#include "gui/tools/import_export/homework_dialog.h"

#include "gui/widgets/labels.h"
#include "presentation/text.h"

#include <QComboBox>
#include <QLineEdit>

namespace lineup::app {

FormDialog* openHomeworkDialog(Workspace& workspace, const Round& homework, QWidget* parent,
                               const std::function<void()>& addToCollection) {
    auto* dialog = new FormDialog(Text::tr("Homework"), parent);
    auto* name = new QComboBox;
    name->setObjectName("pupilName");
    name->setEditable(true);
    name->setCompleter(nullptr);
    name->lineEdit()->setMaxLength(Progress::maxNameLength);
    name->setMinimumContentsLength(Progress::maxNameLength / 2);
    QStringList lines{titleOf(homework) + ": " +
                      Text::tr("%n puzzle(s)", nullptr, static_cast<int>(homework.tasks.size()))};
    Pupils started;
    for (const Progress& pupil : workspace.trainer().pupils()) {
        if (!pupil.name.isEmpty())
            name->addItem(pupil.name);
        if (std::ranges::any_of(pupil.lists, std::bind_front(&Round::asksTheSameAs, homework)))
            started << pupil;
    }
    if (!started.isEmpty() && name->count() > 0)
        lines << Text::tr("If you have begun it already, choose your name to go on.");
    dialog->form()->addRow(plainLabel("homeworkTitle", lines.join('\n')));
    dialog->form()->addRow(Text::tr("Who is solving?"), name);

    const auto start = [=, &workspace](bool anew) {
        workspace.startHomework(homework, name->currentText(), anew);
    };
    QPushButton* solve = dialog->addButton("solveHomework", {}, std::bind_front(start, false));
    QPushButton* again =
        dialog->addButton("startAgain", Text::tr("Erase and start again"), std::bind_front(start, true));
    dialog->addButton("addImported", Text::tr("Add to the collection"), addToCollection);
    const auto refresh = [=](const QString& typed) {
        again->setHidden(
            std::ranges::none_of(started, [&](const Progress& one) { return one.isCalled(typed); }));
        solve->setText(again->isHidden() ? Text::tr("Solve") : Text::tr("Go on"));
        // Somebody alone needs no name. Among others, a slip must not put one pupil in another's place.
        solve->setEnabled(!typed.trimmed().isEmpty() || name->count() == 0 || !again->isHidden());
    };
    name->setCurrentIndex(-1);
    refresh({});
    QObject::connect(name, &QComboBox::currentTextChanged, refresh);
    dialog->open();
    return dialog;
}

} // namespace lineup::app
