#include "gui/tools/import_export/disown_dialog.h"

#include "gui/widgets/check_list.h"
#include "gui/widgets/form_dialog.h"
#include "gui/widgets/labels.h"
#include "presentation/text.h"

namespace lineup::app {

void askWhichAnswersAreOthers(const Round& attempt, QWidget* parent,
                              const std::function<void(const QList<int>&)>& disown) {
    QList<int> answered;
    QStringList lines;
    for (int position = 0; position < attempt.tasks.size(); ++position) {
        const Task& task = attempt.tasks.at(position);
        if (task.isOpen())
            continue;
        // The time helps a child to tell, and does not say whether the answer was right.
        const QString time = QLocale().toString(QDateTime::fromMSecsSinceEpoch(task.stamp), "d MMMM, H:mm");
        answered << position;
        lines << joinFilled({Text::tr("Puzzle %1").arg(position + 1), task.stamp > 0 ? time : QString()});
    }
    auto* dialog = new FormDialog(Text::tr("Somebody else’s answers"), parent);
    auto* list = new CheckList("answersToDisown", Text::tr("Somebody else’s answers"), lines);
    dialog->form()->addRow(plainLabel(
        "disownAdvice", Text::tr("Tick the puzzles that somebody else answered. They will open again. "
                                 "Your teacher will see both answers, and will choose.")));
    dialog->form()->addRow(list);
    list->enableIfTicked(dialog->addButton("confirmDisown", Text::tr("Open them again"), [=] {
        QList<int> positions;
        for (const int row : list->tickedRows())
            positions << answered.at(row);
        disown(positions);
    }));
    dialog->open();
}

} // namespace lineup::app
