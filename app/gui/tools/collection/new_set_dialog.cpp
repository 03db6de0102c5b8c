#include "gui/tools/collection/new_set_dialog.h"

#include "gui/widgets/layouts.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace lineup::app {
namespace {

QList<Kind> checkedKinds(const QDialog* dialog) {
    QList<Kind> kinds;
    for (const Kind kind : allKinds) {
        if (dialog->findChild<QCheckBox*>(toQString(name(kind)))->isChecked())
            kinds << kind;
    }
    return kinds;
}

/// The kinds alternate, and each level has an equal run of the puzzles.
Entries dealSet(const QList<Kind>& kinds, const QList<Level>& levels, int count, Random& random) {
    std::map<std::pair<Level, Kind>, int> shares;
    for (int place = 0; place < count; ++place)
        ++shares[{levels.at(place * levels.size() / count), kinds.at(place % kinds.size())}];
    Entries entries;
    QHash<QString, int> uses;
    for (const auto& [what, share] : shares) {
        for (const Puzzle& puzzle : deal(what.second, what.first, share, random)) {
            const QString title = titleFor(puzzle);
            const int use = ++uses[title];
            entries << makeEntry(use == 1 ? title : QString("%1 (%2)").arg(title).arg(use), puzzle);
        }
    }
    return entries;
}

} // namespace

void openNewSetDialog(Workspace& workspace, QWidget* parent) {
    constexpr int usualCount = 12;
    constexpr int largestCount = 200;
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("New set"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* add = buttons->addButton(Text::tr("Add to the collection"), QDialogButtonBox::AcceptRole);
    add->setObjectName("dealSet");
    QBoxLayout* boxes = row({});
    for (const Kind kind : allKinds) {
        auto* box = new QCheckBox(wordsFor(kind).title);
        box->setObjectName(toQString(name(kind)));
        box->setChecked(kind == workspace.kind());
        boxes->addWidget(box);
        QObject::connect(box, &QCheckBox::clicked, [=] { add->setEnabled(!checkedKinds(dialog).isEmpty()); });
    }
    auto* levels = new QComboBox;
    levels->addItem(Text::tr("From easy to hard"),
                    QVariant::fromValue(QList<Level>(allLevels.begin(), allLevels.end())));
    for (const Level level : allLevels)
        levels->addItem(nameOf(level), QVariant::fromValue(QList{level}));
    auto* count = new QSpinBox;
    count->setRange(1, largestCount);
    count->setValue(usualCount);

    auto* form = new QFormLayout(dialog);
    form->addRow(Text::tr("Puzzles:"), boxes);
    form->addRow(Text::tr("&Level:"), levels);
    form->addRow(Text::tr("&How many:"), count);
    form->addRow(buttons);
    add->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, [=, &workspace] {
        const Entries entries = dealSet(checkedKinds(dialog), levels->currentData().value<QList<Level>>(),
                                        count->value(), workspace.random());
        const Workspace::Change change(workspace);
        const int first = workspace.collection().rowCount();
        if (workspace.collection().append(entries))
            workspace.openEntry(first);
    });
    dialog->open();
}

} // namespace lineup::app
