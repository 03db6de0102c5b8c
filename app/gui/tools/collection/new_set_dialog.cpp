#include "gui/tools/collection/new_set_dialog.h"

#include "gui/widgets/layouts.h"
#include "presentation/kinds.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

namespace lineup::app {

NewSetDialog::NewSetDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(Text::tr("New set"), parent), m_workspace(workspace),
      m_add(addButton("dealSet", Text::tr("Add to the collection"), [this] { addSet(); })) {
    constexpr int usualCount = 6;
    constexpr int largestCount = 200;
    m_about->setObjectName("about");
    m_levels->setObjectName("levelChoice");
    m_count->setRange(1, largestCount);
    m_count->setValue(usualCount);
    form()->addRow(Text::tr("Puzzles:"), makeKindRow());
    form()->addRow(Text::tr("&About:"), m_about);
    form()->addRow(Text::tr("&Level:"), m_levels);
    form()->addRow(Text::tr("&How many:"), m_count);
    offerLevels();
    m_kinds[workspace.kind()]->setChecked(true);
}

QLayout* NewSetDialog::makeKindRow() {
    QBoxLayout* boxes = row({});
    for (const Kind kind : allKinds) {
        auto* box = new QCheckBox(wordsFor(kind).title);
        box->setObjectName(toQString(name(kind)));
        connect(box, &QCheckBox::toggled, this, [this] {
            m_add->setEnabled(!chosenKinds().isEmpty());
            offerCandidates();
        });
        boxes->addWidget(box);
        m_kinds[kind] = box;
    }
    return boxes;
}

void NewSetDialog::offerLevels() {
    for (const Level level : allLevels)
        m_levels->addItem(nameOf(level), QVariant::fromValue(QList{level}));
    const QList<Level> rising(allLevels.begin(), allLevels.end());
    m_levels->addItem(Text::tr("From easy to hard"), QVariant::fromValue(rising));
}

void NewSetDialog::offerCandidates() {
    const QString chosen = m_about->currentText();
    m_about->clear();
    m_about->addItem(Text::tr("Everybody"));
    for (const Kind kind : chosenKinds()) {
        for (const int number : Answer::everyone(kind)) {
            const QString title = candidateTitle(kind, number);
            const bool isOffered = m_about->findText(title) >= 0;
            if (!isOffered)
                m_about->addItem(title, toQString(candidateNames(kind)[number]));
        }
    }
    m_about->setCurrentText(chosen);
}

QList<Kind> NewSetDialog::chosenKinds() const {
    QList<Kind> kinds;
    for (const Kind kind : allKinds) {
        if (m_kinds[kind]->isChecked())
            kinds << kind;
    }
    return kinds;
}

QList<Level> NewSetDialog::chosenLevels() const {
    return m_levels->currentData().value<QList<Level>>();
}

std::optional<std::string> NewSetDialog::chosenCandidate() const {
    const QVariant candidate = m_about->currentData();
    if (!candidate.isValid())
        return std::nullopt;
    return candidate.toString().toStdString();
}

void NewSetDialog::addSet() {
    const QList<Level> levels = chosenLevels();
    const Level middleLevel = levels.at(levels.size() / 2);
    m_workspace.settings().lessonLevel.set(middleLevel);
    m_workspace.settings().lessonName.set(chosenCandidate() ? m_about->currentText() : QString());

    const int firstRow = m_workspace.collection().rowCount();
    const Workspace::Change change(m_workspace);
    if (m_workspace.collection().append(dealSet()))
        m_workspace.openEntry(firstRow);
}

/// The levels have equal shares, and so do the kinds. The set is ordered by level, and then by kind.
Entries NewSetDialog::dealSet() {
    const QList<Kind> kinds = chosenKinds();
    const QList<Level> levels = chosenLevels();
    const int count = m_count->value();
    Table<allLevels, PerKind<int>> shares;
    for (int place = 0; place < count; ++place) {
        const Level level = levels.at(place * levels.size() / count);
        const Kind kind = kinds.at(place % kinds.size());
        ++shares[level][kind];
    }

    Entries entries;
    int number = m_workspace.collection().rowCount();
    for (const Level level : levels) {
        for (const Kind kind : kinds) {
            for (const Puzzle& puzzle : dealShare(kind, level, shares[level][kind]))
                entries << makeEntry(numberedTitle(kind, ++number), puzzle);
        }
    }
    return entries;
}

std::vector<Puzzle> NewSetDialog::dealShare(Kind kind, Level level, int count) {
    if (count == 0)
        return {};
    // A kind that lacks the chosen candidate gets puzzles about everybody.
    const std::optional<std::string> about = chosenCandidate();
    const std::optional<int> candidate = about ? candidateNamed(kind, *about) : std::nullopt;
    if (candidate)
        return dealAbout(kind, level, *candidate, count, m_workspace.random());
    return deal(kind, level, count, m_workspace.random());
}

} // namespace lineup::app
