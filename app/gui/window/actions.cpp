#include "gui/window/actions.h"

#include "gui/widgets/parts.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

QKeySequence ctrl(Qt::Key key) {
    return Qt::CTRL | key;
}
QKeySequence ctrlShift(Qt::Key key) {
    return Qt::CTRL | Qt::SHIFT | key;
}

QAction* checkable(QAction* action, bool checked = false) {
    action->setCheckable(true);
    action->setChecked(checked);
    return action;
}

/// Gives an action a shorter name for its button.
QAction* onButton(const QString& text, QAction* action) {
    action->setIconText(text);
    action->setToolTip(action->text().remove('&'));
    return action;
}

QActionGroup* choices(QWidget* window, const char* name, const QStringList& texts) {
    auto* group = new QActionGroup(window);
    for (const QString& text : texts)
        group->addAction(
            checkable(makeAction(window, name + QByteArray::number(group->actions().size()), text)));
    return group;
}

template <typename Choice>
void bindChoice(QActionGroup* group, Workspace& workspace, Choice Preferences::* field) {
    const auto show = [group, &workspace, field] {
        group->actions().at(static_cast<int>(workspace.preferences().*field))->setChecked(true);
    };
    show();
    QObject::connect(&workspace, &Workspace::preferencesChanged, group, show);
    QObject::connect(group, &QActionGroup::triggered, &workspace,
                     [group, &workspace, field](QAction* action) {
                         workspace.set(field, static_cast<Choice>(group->actions().indexOf(action)));
                     });
}

void bindSwitch(QAction* action, Workspace& workspace, bool Preferences::* field) {
    const auto show = [action, &workspace, field] { action->setChecked(workspace.preferences().*field); };
    show();
    QObject::connect(&workspace, &Workspace::preferencesChanged, action, show);
    QObject::connect(action, &QAction::triggered, &workspace,
                     [&workspace, field](bool on) { workspace.set(field, on); });
}

QAction* historyAction(QWidget* window, const char* name, const QString& text, Symbol symbol,
                       const QList<QKeySequence>& keys) {
    QAction* action = makeAction(window, name, text, keys);
    action->setIcon(iconOf(symbol));
    action->setPriority(QAction::LowPriority);
    return action;
}

} // namespace

Actions::Actions(QWidget* window)
    : importFiles(onButton(Text::tr("Import"),
                           makeAction(window, "import", Text::tr("&Import…"), {ctrl(Qt::Key_O)}))),
      exportPuzzle(onButton(Text::tr("Export"), makeAction(window, "export", Text::tr("&Export the puzzle…"),
                                                           {ctrl(Qt::Key_S)}))),
      savePicture(makeAction(window, "savePicture", Text::tr("&Save the picture…"))),
      print(onButton(Text::tr("Print"),
                     makeAction(window, "print", Text::tr("&Print a worksheet…"), {ctrl(Qt::Key_P)}))),
      quit(makeAction(window, "quit", Text::tr("&Quit"), {ctrl(Qt::Key_Q)})),
      undo(historyAction(window, "undo", Text::tr("&Undo"), Symbol::Undo, {ctrl(Qt::Key_Z)})),
      redo(historyAction(window, "redo", Text::tr("&Redo"), Symbol::Redo,
                         {ctrl(Qt::Key_Y), ctrlShift(Qt::Key_Z)})),
      copyPuzzle(onButton(Text::tr("Copy"),
                          makeAction(window, "copyPuzzle", Text::tr("&Copy the puzzle"), {ctrl(Qt::Key_C)}))),
      copyAnswer(onButton(Text::tr("Copy"), makeAction(window, "copyAnswer", Text::tr("Copy the &answer"),
                                                       {ctrlShift(Qt::Key_C)}))),
      copyPicture(makeAction(window, "copyPicture", Text::tr("Copy the p&icture"))),
      pictureWithProof(
          checkable(makeAction(window, "pictureWithProof", Text::tr("Pictures show the pr&oof")), true)),
      paste(makeAction(window, "paste", Text::tr("&Paste"), {ctrl(Qt::Key_V)})),
      clear(onButton(Text::tr("Clear"),
                     makeAction(window, "clear", Text::tr("C&lear the puzzle"), {ctrl(Qt::Key_N)}))),
      tabs(choices(
          window, "tab",
          {wordsFor(Kind::Path).title, wordsFor(Kind::Highlights).title, wordsFor(Kind::Dice).title})),
      flip(checkable(makeAction(window, "flip", Text::tr("&Flip the board"), {ctrl(Qt::Key_F)}))),
      hideAnswers(checkable(makeAction(window, "hideAnswers", Text::tr("&Hide answers"), {ctrl(Qt::Key_H)}))),
      fullScreen(checkable(makeAction(window, "fullScreen", Text::tr("Full &screen"), {Qt::Key_F11}))),
      leaveFullScreen(makeAction(window, "leaveFullScreen", Text::tr("Leave full screen"), {Qt::Key_Escape})),
      themes(choices(window, "theme", {Text::tr("As the system"), Text::tr("Light"), Text::tr("Dark")})),
      languages(choices(window, "language", {Text::tr("As the system"), "English", "Русский"})),
      showCollection(
          checkable(makeAction(window, "showCollection", Text::tr("&Collection"), {ctrl(Qt::Key_L)}))),
      addToCollection(onButton(Text::tr("Add"),
                               makeAction(window, "addToCollection",
                                          Text::tr("&Add the puzzle to the collection"), {ctrl(Qt::Key_D)}))),
      exportCollection(makeAction(window, "exportCollection", Text::tr("&Export the collection…"))),
      practiseCollection(makeAction(window, "practiseCollection", Text::tr("Practise the c&ollection"))),
      practice(checkable(makeAction(window, "practice", Text::tr("&Practice"), {ctrl(Qt::Key_R)}))),
      testProgram(makeAction(window, "testProgram", Text::tr("&Test my program…"), {ctrl(Qt::Key_T)})),
      manual(makeAction(window, "manual", Text::tr("&Manual"), {Qt::Key_F1})),
      rules(makeAction(window, "rules", Text::tr("How this puzzle works"))),
      keys(makeAction(window, "keys", Text::tr("&Keys"))),
      about(makeAction(window, "about", Text::tr("About Lineup"))) {
    for (int tab = 0; tab < tabs->actions().size(); ++tab)
        tabs->actions().at(tab)->setShortcut(ctrl(static_cast<Qt::Key>(Qt::Key_1 + tab)));
    for (QAction* copy : {copyPuzzle, copyAnswer})
        copy->setIcon(iconOf(Symbol::Copy));
    leaveFullScreen->setVisible(false);
    window->addActions(window->findChildren<QAction*>(Qt::FindDirectChildrenOnly));
}

void bindPreferences(const Actions& actions, Workspace& workspace) {
    bindChoice(actions.tabs, workspace, &Preferences::tab);
    bindChoice(actions.themes, workspace, &Preferences::theme);
    bindChoice(actions.languages, workspace, &Preferences::language);
    bindSwitch(actions.flip, workspace, &Preferences::flipped);
    bindSwitch(actions.showCollection, workspace, &Preferences::collectionShown);
}

} // namespace lineup::app
