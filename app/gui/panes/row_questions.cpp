#include "gui/panes/row_questions.h"

#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "judge/name_words.h"
#include "presentation/text.h"

#include <QComboBox>

namespace lineup::app {

RowNameField::RowNameField(FormDialog& dialog, const QString& name, QList<Pupil> all)
    : QLineEdit(name), m_all(std::move(all)),
      m_warning(plainLabel("nameProblem",
                           Text::tr("Another row has this name. If it is the same pupil, merge the rows."))) {
    setObjectName("rowName");
    setMinimumWidth(16 * em(this));
    selectAll();
    m_warning->setMinimumHeight(3 * em(this));
    dialog.form()->addRow(Text::tr("Name:"), this);
    dialog.form()->addRow(retainingSize(m_warning));
}

/// Two rows with one name could not be told apart in the spreadsheet.
bool RowNameField::check(const QList<QUuid>& replaced) {
    const auto hasIt = [&](const Pupil& pupil) {
        return !replaced.contains(pupil.id) && pupil.isCalled(text());
    };
    const bool isFree = std::ranges::none_of(m_all, hasIt);
    m_warning->setVisible(!isFree);
    return isFree && !text().trimmed().isEmpty();
}

void askForRowName(const Pupil& pupil, QList<Pupil> candidates, const QList<Pupil>& all, QWidget* parent,
                   const std::function<void(const QString& name)>& rename, const MergeInto& merge) {
    candidates.removeIf([&](const Pupil& other) { return other.id == pupil.id; });
    auto* dialog = new FormDialog(Text::tr("Rename"), parent);
    auto* name = new RowNameField(*dialog, pupil.name, all);
    QPushButton* renameButton =
        dialog->addButton("confirmRename", Text::tr("Rename"), [=] { rename(name->text()); });
    const auto pupilWithName = [=] { return pupilCalled(name->text(), candidates); };
    QPushButton* mergeButton = dialog->addButton("mergeInstead", Text::tr("Merge the rows"), [=] {
        if (const std::optional<Pupil> kept = pupilWithName())
            merge(*kept, kept->name);
    });
    mergeButton->setAutoDefault(false); // Enter cannot merge by accident.
    const auto check = [=] {
        renameButton->setEnabled(name->check({pupil.id}));
        mergeButton->setVisible(pupilWithName().has_value());
    };
    QObject::connect(name, &QLineEdit::textChanged, dialog, check);
    check();
    dialog->open();
}

void askForRowToMerge(const Pupil& pupil, QList<Pupil> candidates, const QList<Pupil>& all, QWidget* parent,
                      const MergeInto& merge) {
    candidates.removeIf([&](const Pupil& other) { return other.id == pupil.id; });
    auto* dialog = new FormDialog(Text::tr("Merge two rows"), parent);
    auto* choice = new QComboBox;
    choice->setObjectName("otherRow");
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Pupil& other : std::as_const(candidates))
        choice->addItem(escapedForOneLine(other.name));
    choice->setCurrentIndex(-1); // No row is chosen, so that Enter cannot merge by accident.
    const QString question = Text::tr("%1 is the same pupil as:").arg(inQuotes(pupil.name.toStdString()));
    dialog->form()->addRow(plainLabel("mergeQuestion", question));
    dialog->form()->addRow(choice);
    auto* name = new RowNameField(*dialog, {}, all);
    const auto chosen = [=] { return candidates.value(choice->currentIndex()); };
    QPushButton* button =
        dialog->addButton("confirmMerge", Text::tr("Merge"), [=] { merge(chosen(), name->text()); });
    const auto check = [=] {
        button->setEnabled(name->check({pupil.id, chosen().id}) && choice->currentIndex() >= 0);
    };
    QObject::connect(name, &QLineEdit::textChanged, dialog, check);
    QObject::connect(choice, &QComboBox::currentIndexChanged, dialog, [=] {
        const bool isOwnNameFuller = NameWords(chosen().name).mayStandFor(NameWords(pupil.name));
        name->setText(isOwnNameFuller ? pupil.name : chosen().name);
        check();
    });
    check();
    dialog->open();
}

} // namespace lineup::app
