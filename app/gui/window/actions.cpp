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

/// A group whose actions each stand for a value.
template <typename Choice>
QActionGroup* choices(QWidget* window, const std::vector<std::pair<Choice, QString>>& options) {
    auto* group = new QActionGroup(window);
    for (const auto& [value, text] : options)
        group->addAction(checkable(new QAction(text, window)))->setData(QVariant::fromValue(value));
    return group;
}

QActionGroup* kindChoices(QWidget* window) {
    std::vector<std::pair<Kind, QString>> options;
    options.reserve(allKinds.size());
    for (const Kind kind : allKinds)
        options.emplace_back(kind, wordsFor(kind).title);
    return choices(window, options);
}

/// A switch sets its preference to whether it is checked, and one of a group to the value it stands for.
template <typename Value>
void bindTo(const QList<QAction*>& actions, Workspace& workspace, Value Preferences::* field) {
    for (QAction* action : actions) {
        const auto valueWhen = [action](bool on) {
            return (action->actionGroup() ? action->data() : on).value<Value>();
        };
        const auto show = [=, &workspace] {
            action->setChecked(workspace.preferences().*field == valueWhen(true));
        };
        show();
        QObject::connect(&workspace, &Workspace::preferencesChanged, action, show);
        QObject::connect(action, &QAction::triggered, &workspace,
                         [=, &workspace](bool on) { workspace.set(field, valueWhen(on)); });
    }
}

QAction* drawnAs(Symbol symbol, QAction* action) {
    action->setIcon(iconOf(symbol));
    action->setIconVisibleInMenu(false);
    return action;
}

/// For the kinds and the modes, which the workspace keeps outside its preferences.
template <typename Value>
void bindPlace(QActionGroup* group, Workspace& workspace, Value (Workspace::*get)() const,
               void (Workspace::*set)(Value)) {
    for (QAction* action : group->actions()) {
        const auto value = action->data().value<Value>();
        const auto show = [=, &workspace] { action->setChecked((workspace.*get)() == value); };
        show();
        QObject::connect(&workspace, &Workspace::placeChanged, action, show);
        QObject::connect(action, &QAction::triggered, &workspace,
                         [=, &workspace] { (workspace.*set)(value); });
    }
}

PageActions pageActions(QWidget* window) {
    return {
        .undo = drawnAs(Symbol::Undo, makeAction(window, "undo", Text::tr("&Undo"), {ctrl(Qt::Key_Z)})),
        .redo = drawnAs(Symbol::Redo, makeAction(window, "redo", Text::tr("&Redo"),
                                                 {ctrl(Qt::Key_Y), ctrlShift(Qt::Key_Z)})),
        .clear = drawnAs(Symbol::Clear,
                         makeAction(window, "clear", Text::tr("C&lear the puzzle"), {ctrl(Qt::Key_N)})),
        .flip = drawnAs(Symbol::Flip, checkable(makeAction(window, "flip", Text::tr("&Flip the board"),
                                                           {ctrl(Qt::Key_F)}))),
        .rules = drawnAs(Symbol::Question, makeAction(window, "rules", Text::tr("How this puzzle works"))),
        .showText = checkable(makeAction(window, "showText", Text::tr("Puzzle as te&xt"), {ctrl(Qt::Key_J)})),
        .importFiles = onButton(Text::tr("Import"),
                                makeAction(window, "import", Text::tr("&Import…"), {ctrl(Qt::Key_O)})),
        .exportPuzzle =
            onButton(Text::tr("Export"),
                     makeAction(window, "export", Text::tr("&Export the puzzle…"), {ctrl(Qt::Key_S)})),
        .copyPuzzle = onButton(Text::tr("Copy"), makeAction(window, "copyPuzzle",
                                                            Text::tr("&Copy the puzzle"), {ctrl(Qt::Key_C)})),
        .copyAnswer = drawnAs(Symbol::Copy, makeAction(window, "copyAnswer", Text::tr("Copy the &answer"),
                                                       {ctrlShift(Qt::Key_C)})),
    };
}

} // namespace

Actions::Actions(QWidget* window)
    : PageActions(pageActions(window)),
      savePicture(makeAction(window, "savePicture", Text::tr("&Save the picture…"))),
      print(makeAction(window, "print", Text::tr("&Print a worksheet…"), {ctrl(Qt::Key_P)})),
      quit(makeAction(window, "quit", Text::tr("&Quit"), {ctrl(Qt::Key_Q)})),
      copyPicture(makeAction(window, "copyPicture", Text::tr("Copy the p&icture"))),
      pictureWithProof(
          checkable(makeAction(window, "pictureWithProof", Text::tr("Pictures show the pr&oof")), true)),
      paste(makeAction(window, "paste", Text::tr("&Paste"), {ctrl(Qt::Key_V)})), tabs(kindChoices(window)),
      modes(choices<Mode>(window, {{Mode::Explore, Text::tr("&Explore")},
                                   {Mode::Practice, Text::tr("&Practice")},
                                   {Mode::Test, Text::tr("&Test my program")}})),
      hideAnswers(checkable(makeAction(window, "hideAnswers", Text::tr("&Hide answers"), {ctrl(Qt::Key_H)}))),
      fullScreen(checkable(makeAction(window, "fullScreen", Text::tr("Full &screen"), {Qt::Key_F11}))),
      leaveFullScreen(drawnAs(Symbol::Cross, makeAction(window, "leaveFullScreen",
                                                        Text::tr("Leave full screen"), {Qt::Key_Escape}))),
      themes(choices<Theme>(window, {{Theme::System, Text::tr("As the system")},
                                     {Theme::Light, Text::tr("Light")},
                                     {Theme::Dark, Text::tr("Dark")}})),
      languages(choices<Language>(window, {{Language::System, Text::tr("As the system")},
                                           {Language::English, "English"},
                                           {Language::Russian, "Русский"}})),
      showCollection(drawnAs(
          Symbol::List,
          checkable(makeAction(window, "showCollection", Text::tr("&Collection"), {ctrl(Qt::Key_L)})))),
      addToCollection(onButton(Text::tr("Add"),
                               makeAction(window, "addToCollection",
                                          Text::tr("&Add the puzzle to the collection"), {ctrl(Qt::Key_D)}))),
      newSet(onButton(Text::tr("New set"), makeAction(window, "newSet", Text::tr("&New set of puzzles…")))),
      exportCollection(makeAction(window, "exportCollection", Text::tr("&Export the collection…"))),
      practiseCollection(makeAction(window, "practiseCollection", Text::tr("Practise the c&ollection"))),
      icpcPackage(makeAction(window, "icpcPackage", Text::tr("For DOMjudge or Kattis…"))),
      testlibPackage(
          makeAction(window, "testlibPackage", Text::tr("For Polygon, ejudge or Yandex.Contest…"))),
      manual(makeAction(window, "manual", Text::tr("&Manual"), {Qt::Key_F1})),
      keys(makeAction(window, "keys", Text::tr("&Keys"))),
      about(makeAction(window, "about", Text::tr("About Lineup"))) {
    for (int tab = 0; tab < tabs->actions().size(); ++tab)
        tabs->actions().at(tab)->setShortcut(ctrl(static_cast<Qt::Key>(Qt::Key_1 + tab)));
    const std::map<Mode, Qt::Key> modeKeys{
        {Mode::Explore, Qt::Key_E}, {Mode::Practice, Qt::Key_R}, {Mode::Test, Qt::Key_T}};
    for (QAction* mode : modes->actions())
        mode->setShortcut(ctrl(modeKeys.at(mode->data().value<Mode>())));
#ifdef Q_OS_MACOS
    // Qt's Ctrl is the Command key there, and Command-H hides the application. Its Meta is the Control key.
    hideAnswers->setShortcut(Qt::META | Qt::Key_H);
#endif
    leaveFullScreen->setVisible(false);
    window->addActions(window->findChildren<QAction*>(Qt::FindDirectChildrenOnly));
}

void bindPreferences(const Actions& actions, Workspace& workspace) {
    bindPlace(actions.tabs, workspace, &Workspace::kind, &Workspace::setKind);
    bindPlace(actions.modes, workspace, &Workspace::mode, &Workspace::chooseMode);
    bindTo(actions.themes->actions(), workspace, &Preferences::theme);
    bindTo(actions.languages->actions(), workspace, &Preferences::language);
    bindTo({actions.flip}, workspace, &Preferences::flipped);
    bindTo({actions.showText}, workspace, &Preferences::textShown);
    bindTo({actions.showCollection}, workspace, &Preferences::collectionShown);
    actions.hideAnswers->setChecked(workspace.answersHidden());
    QObject::connect(&workspace, &Workspace::answersHiddenChanged, actions.hideAnswers, &QAction::setChecked);
    QObject::connect(actions.hideAnswers, &QAction::triggered, &workspace, &Workspace::setAnswersHidden);
}

} // namespace lineup::app
