#include "gui/tools/collection/lesson_dialogs.h"

#include "gui/widgets/form_dialog.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "presentation/kinds.h"
#include "presentation/verdicts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace lineup::app {
namespace {

QComboBox* makeLevelBox() {
    auto* box = new QComboBox;
    box->setObjectName("levelChoice");
    for (const Level level : allLevels)
        box->addItem(nameOf(level), QVariant::fromValue(QList{level}));
    return box;
}

QList<Kind> checkedKinds(const PerKind<QCheckBox*>& boxes) {
    QList<Kind> kinds(allKinds.begin(), allKinds.end());
    kinds.removeIf([&](Kind kind) { return !boxes[kind]->isChecked(); });
    return kinds;
}

/// Each item has the judge's name for its candidate.
void offerCandidates(QComboBox* box, const QList<Kind>& kinds) {
    const QString before = box->currentText();
    box->clear();
    box->addItem(Text::tr("Everybody"));
    for (const Kind kind : kinds) {
        for (const int number : Answer::everyone(kind)) {
            if (box->findText(candidateTitle(kind, number)) < 0)
                box->addItem(candidateTitle(kind, number), toQString(candidateNames(kind)[number]));
        }
    }
    box->setCurrentText(before);
}

/// The levels and the kinds have equal shares, in that order.
void addSet(Workspace& workspace, const QList<Kind>& kinds, const QList<Level>& levels, const QString& about,
            int count) {
    std::map<std::pair<Level, Kind>, int> shares;
    for (int place = 0; place < count; ++place)
        ++shares[{levels.at(place * levels.size() / count), kinds.at(place % kinds.size())}];
    const int first = workspace.collection().rowCount();
    Entries entries;
    for (const auto& [what, share] : shares) {
        const auto [level, kind] = what;
        const auto candidate = candidateNamed(kind, about.toStdString());
        for (const Puzzle& puzzle : candidate ? dealAbout(kind, level, *candidate, share, workspace.random())
                                              : deal(kind, level, share, workspace.random()))
            entries << makeEntry(numberedTitle(kind, first + entries.size() + 1), puzzle);
    }
    const Workspace::Change change(workspace);
    if (workspace.collection().append(entries))
        workspace.openEntry(first);
}

} // namespace

void openNewSetDialog(Workspace& workspace, QWidget* parent) {
    constexpr int usualCount = 6;
    constexpr int largestCount = 200;
    auto* dialog = new FormDialog(Text::tr("New set"), parent);
    const PerKind<QCheckBox*> boxes([](Kind kind) { return new QCheckBox(wordsFor(kind).title); });
    auto* about = new QComboBox;
    about->setObjectName("about");
    QComboBox* levelBox = makeLevelBox();
    levelBox->addItem(Text::tr("From easy to hard"),
                      QVariant::fromValue(QList<Level>(allLevels.begin(), allLevels.end())));
    auto* count = new QSpinBox;
    count->setRange(1, largestCount);
    count->setValue(usualCount);
    QPushButton* add = dialog->addButton("dealSet", Text::tr("Add to the collection"), [=, &workspace] {
        const auto levels = levelBox->currentData().value<QList<Level>>();
        workspace.settings().lessonLevel.set(levels.at(levels.size() / 2));
        workspace.settings().lessonName.set(about->currentIndex() > 0 ? about->currentText() : QString());
        addSet(workspace, checkedKinds(boxes), levels, about->currentData().toString(), count->value());
    });
    QBoxLayout* kinds = row({});
    for (const Kind kind : allKinds) {
        kinds->addWidget(boxes[kind]);
        boxes[kind]->setObjectName(toQString(name(kind)));
        QObject::connect(boxes[kind], &QCheckBox::toggled, [=] {
            add->setEnabled(!checkedKinds(boxes).isEmpty());
            offerCandidates(about, checkedKinds(boxes));
        });
    }
    boxes[workspace.kind()]->setChecked(true);
    dialog->form()->addRow(Text::tr("Puzzles:"), kinds);
    dialog->form()->addRow(Text::tr("&About:"), about);
    dialog->form()->addRow(Text::tr("&Level:"), levelBox);
    dialog->form()->addRow(Text::tr("&How many:"), count);
    dialog->open();
}

void openSaveHomeworkDialog(Workspace& workspace, const Entries& entries, Exporter& exporter,
                            QWidget* parent) {
    auto* dialog = new FormDialog(Text::tr("Homework"), parent);
    dialog->form()->addRow(plainLabel(
        "homeworkAdvice",
        Text::tr("Give your pupils this file of %n puzzle(s). Then import the files that they hand in.",
                 nullptr, static_cast<int>(entries.size()))));
    addLessonRows(dialog->form(), workspace.settings());
    dialog->addButton("saveHomework", Text::tr("Save…"), [entries, &workspace, &exporter] {
        const Round homework = workspace.lesson(entries);
        exporter.saveText(Text::tr("Homework"),
                          fileNameFor(homework.name.isEmpty() ? titleOf(homework) : homework.name),
                          homeworkText(homework, workspace.settings().lessonHasTitles.get()).toUtf8());
    });
    dialog->open();
}

void addLessonRows(QFormLayout* form, Settings& settings) {
    auto* name = new QLineEdit(settings.lessonName.get());
    name->setObjectName("lessonName");
    name->setMaxLength(Progress::maxNameLength);
    QComboBox* level = makeLevelBox();
    level->setCurrentText(nameOf(settings.lessonLevel.get()));
    auto* titles = new QCheckBox(Text::tr("Show the puzzles’ titles"));
    titles->setObjectName("withTitles");
    titles->setChecked(settings.lessonHasTitles.get());
    form->addRow(Text::tr("&Name:"), name);
    form->addRow(Text::tr("&Level:"), level);
    form->addRow(titles);
    QObject::connect(name, &QLineEdit::textEdited,
                     [&settings](const QString& text) { settings.lessonName.set(text); });
    QObject::connect(level, &QComboBox::activated,
                     [&settings](int index) { settings.lessonLevel.set(allLevels.at(index)); });
    QObject::connect(titles, &QCheckBox::toggled,
                     [&settings](bool shown) { settings.lessonHasTitles.set(shown); });
}

} // namespace lineup::app
