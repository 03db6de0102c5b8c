#include "gui/tools/collection/new_set_dialog.h"

#include "gui/widgets/layouts.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace lineup::app {

NewSetDialog::NewSetDialog(Kind kind, QWidget* parent) : QDialog(parent) {
    constexpr int usualCount = 12;
    constexpr int largestCount = 200;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Text::tr("New set"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* add = buttons->addButton(Text::tr("Add to the collection"), QDialogButtonBox::AcceptRole);
    add->setObjectName("dealSet");
    QBoxLayout* boxes = row({});
    for (const Kind one : allKinds) {
        QCheckBox* box = m_kinds[one] = new QCheckBox(wordsFor(one).title);
        box->setObjectName(toQString(name(one)));
        box->setChecked(one == kind);
        boxes->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, add] { add->setEnabled(!kinds().isEmpty()); });
    }
    m_level->addItem(Text::tr("From easy to hard"));
    for (const Level level : allLevels)
        m_level->addItem(nameOf(level));
    m_count->setRange(1, largestCount);
    m_count->setValue(usualCount);

    auto* form = new QFormLayout(this);
    form->addRow(Text::tr("Puzzles:"), boxes);
    form->addRow(Text::tr("&Level:"), m_level);
    form->addRow(Text::tr("&How many:"), m_count);
    form->addRow(buttons);
    add->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QList<Kind> NewSetDialog::kinds() const {
    QList<Kind> chosen;
    std::ranges::copy_if(allKinds, std::back_inserter(chosen),
                         [this](Kind kind) { return m_kinds[kind]->isChecked(); });
    return chosen;
}

Entries NewSetDialog::dealSet(Random& random) const {
    const QList<Kind> chosen = kinds();
    const int count = m_count->value();
    // The kinds alternate. “From easy to hard” has a third of the puzzles at each level.
    std::map<std::pair<Level, Kind>, int> shares;
    for (int place = 0; place < count; ++place) {
        const auto level = m_level->currentIndex() == 0 ? place * std::ssize(allLevels) / count
                                                        : m_level->currentIndex() - 1;
        ++shares[{allLevels.at(level), chosen.at(place % chosen.size())}];
    }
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

} // namespace lineup::app
