#include "gui/modes/test/row_dialogs.h"

#include "gui/panes/row_questions.h"
#include "gui/widgets/labels.h"
#include "judge/file_names.h"
#include "presentation/text.h"

#include <QListWidget>

namespace lineup::app {
namespace {

QList<Pupil> pupilsOf(const QList<PupilRow>& rows) {
    QList<Pupil> pupils;
    for (const PupilRow& row : rows)
        pupils << row.pupil;
    return pupils;
}

/// The pupil of the counted row that has this name, or else a new one.
Pupil receiverCalled(const QString& name, const Marksheet& sheet) {
    return pupilCalled(name, pupilsOf(sheet.countedRows())).value_or(Pupil::create(name));
}

QStringList tickedFilesIn(const QListWidget& list) {
    QStringList files;
    for (int index = 0; index < list.count(); ++index) {
        if (list.item(index)->checkState() == Qt::Checked)
            files << list.item(index)->data(Qt::UserRole).toString();
    }
    return files;
}

MergeInto mergerOf(const Pupil& pupil, Classes& classes) {
    return [&classes, pupil](const Pupil& kept, const QString& name) {
        mergeRows(classes, {kept, pupil}, name);
    };
}

} // namespace

void askToRenameRow(Classes& classes, const PupilRow& row, QWidget* parent) {
    const Marksheet& sheet = classes.sheet();
    const auto rename = [&classes, id = row.pupil.id](const QString& name) {
        classes.correct(classes.correcting().renamed(id, name), Text::tr("renaming a pupil"));
    };
    askForRowName(row.pupil, pupilsOf(sheet.countedRows()), pupilsOf(sheet.rows), parent, rename,
                  mergerOf(row.pupil, classes));
}

void askToMergeRow(Classes& classes, const PupilRow& row, QWidget* parent) {
    const Marksheet& sheet = classes.sheet();
    askForRowToMerge(row.pupil, pupilsOf(sheet.countedRows()), pupilsOf(sheet.rows), parent,
                     mergerOf(row.pupil, classes));
}

void askToSplitRow(Classes& classes, const PupilRow& row, QWidget* parent) {
    auto* dialog = new FormDialog(Text::tr("Split a row"), parent);
    auto* list = new QListWidget;
    list->setObjectName("filesToSplit");
    list->setAccessibleName(Text::tr("Files"));
    for (const int index : row.files) {
        const QString file = classes.sheet().files[index].submission.name;
        auto* item = new QListWidgetItem(escapedForOneLine(file), list);
        item->setData(Qt::UserRole, file);
        item->setCheckState(Qt::Unchecked);
    }
    dialog->form()->addRow(plainLabel("splitQuestion", Text::tr("Tick the files that are another pupil’s:")));
    dialog->form()->addRow(list);
    auto* name = new RowNameField(*dialog, {}, pupilsOf(classes.sheet().rows));
    const QUuid pupil = row.pupil.id;
    QPushButton* split = dialog->addButton("confirmSplit", Text::tr("Split"), [=, &classes] {
        classes.correct(classes.correcting().split(pupil, tickedFilesIn(*list),
                                                   receiverCalled(name->text(), classes.sheet())),
                        Text::tr("splitting a row"));
    });
    const auto check = [=, &classes] {
        const qsizetype ticked = tickedFilesIn(*list).size();
        const QUuid receiver = receiverCalled(name->text(), classes.sheet()).id;
        split->setText(classes.sheet().rowOf(receiver) ? Text::tr("Move to that row") : Text::tr("Split"));
        const QList<QUuid> others = receiver == pupil ? QList<QUuid>() : QList{receiver};
        split->setEnabled(name->check(others) && ticked > 0 && ticked < list->count());
    };
    QObject::connect(name, &QLineEdit::textChanged, dialog, check);
    QObject::connect(list, &QListWidget::itemChanged, dialog, [=] {
        const QString stem = stemOf(tickedFilesIn(*list).value(0).section('/', -1));
        if (!name->isModified())
            name->setText(isNamelessStem(stem) ? QString() : withoutProblemAndTry(stem));
        check();
    });
    check();
    dialog->open();
}

void mergeRows(Classes& classes, const QList<Pupil>& pupils, const QString& name) {
    QList<QUuid> ids;
    for (const Pupil& pupil : pupils)
        ids << pupil.id;
    classes.correct(classes.correcting().merged(ids, name), Text::tr("merging rows"));
    classes.select({.pupil = ids.front()});
}

} // namespace lineup::app
