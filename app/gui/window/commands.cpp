#include "gui/window/commands.h"

#include "gui/drawing/icons.h"
#include "gui/model/examples.h"
#include "gui/tools/collection/lesson_dialogs.h"
#include "gui/tools/help/manual_dialog.h"
#include "gui/tools/worksheet/worksheet_dialog.h"
#include "gui/widgets/command.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>

namespace lineup::app {
namespace {

/// Adds commands to one menu.
class MenuBuilder {
public:
    MenuBuilder(QMenu* menu, QWidget* owner) : m_menu(menu), m_owner(owner) {}

    Command* add(const char* name, const QString& text, const std::function<void()>& run) const {
        Command* command = addCommand(m_owner, name, text, run);
        m_menu->addAction(command);
        return command;
    }

    Command* addToggle(const char* name, const QString& text, Setting<bool>& setting) const {
        return add(name, text, [&setting] { setting.set(!setting.get()); })->checkedIf(setting, true);
    }

    /// A submenu with an item for each value of a setting.
    template <typename Value>
    void addChoice(const QString& title, Setting<Value>& setting,
                   const std::map<Value, QString>& texts) const {
        const MenuBuilder submenu = addSubmenu(title);
        auto* group = new QActionGroup(m_owner);
        for (const auto& [value, text] : texts)
            group->addAction(submenu.add("", text, [&setting, chosen = value] { setting.set(chosen); })
                                 ->checkedIf(setting, value));
    }

    /// For an action that Qt has made. Its icon has the same name.
    QAction* adopt(QAction* action, const char* name, const char* keys) const {
        action->setObjectName(name);
        action->setIcon(iconNamed(name));
        action->setIconVisibleInMenu(false);
        action->setShortcuts(QKeySequence::listFromString(keys));
        m_owner->addAction(action);
        m_menu->addAction(action);
        return action;
    }

    MenuBuilder addSubmenu(const QString& title) const { return {m_menu->addMenu(title), m_owner}; }
    void addSeparator() const { m_menu->addSeparator(); }

private:
    QMenu* m_menu;
    QWidget* m_owner;
};

// The lambdas below copy `parts`, which holds only references.

void printWorksheet(const WindowParts& parts) {
    Entries entries = parts.collection.lessonEntries();
    if (entries.isEmpty())
        entries << makeEntry({}, parts.workspace.puzzle().value());
    openWorksheetDialog(parts.workspace, entries, parts.exporter, parts.messages, &parts.window);
}

Command::Condition hasPuzzle(const WindowParts& parts) {
    return [parts] { return parts.workspace.puzzle().has_value(); };
}

Command::Condition hasEntries(const WindowParts& parts) {
    return [parts] { return !parts.workspace.collection().entries().isEmpty(); };
}

Command::Condition isInMode(const WindowParts& parts, Mode mode) {
    return [parts, mode] { return parts.workspace.mode() == mode; };
}

/// Returns Print, which the collection's panel offers too.
QAction* addFileMenu(const MenuBuilder& menu, const WindowParts& parts, PageCommands& page) {
    const auto exportPuzzle = [parts] {
        parts.exporter.saveText(Text::tr("Export the puzzle"), toQString(name(parts.workspace.kind())),
                                judgeText(*parts.workspace.puzzle()).toUtf8());
    };
    page.importFiles = menu.add("import", Text::tr("&Import…"), [parts] { parts.importer.askForFiles(); })
                           ->withKeys("Ctrl+O")
                           ->withButtonText(Text::tr("Import"));
    page.exportPuzzle = menu.add("export", Text::tr("&Export the puzzle…"), exportPuzzle)
                            ->withKeys("Ctrl+S")
                            ->withButtonText(Text::tr("Export"))
                            ->enabledIf(hasPuzzle(parts));
    menu.addSeparator();
    menu.add("savePicture", Text::tr("&Save the picture…"),
             [parts] { parts.exporter.savePicture(parts.pages.picture(), parts.workspace.kind()); })
        ->enabledIf(hasPuzzle(parts));
    QAction* print =
        menu.add("print", Text::tr("&Print a worksheet…"), [parts] { printWorksheet(parts); })
            ->withKeys("Ctrl+P")
            ->withButtonText(Text::tr("Print"))
            ->enabledIf([parts] { return parts.workspace.isAnswerVisible() || hasEntries(parts)(); });
    menu.addSeparator();
    menu.add("quit", Text::tr("&Quit"), [parts] { parts.window.close(); })->withKeys("Ctrl+Q");
    return print;
}

void addEditMenu(const MenuBuilder& menu, const WindowParts& parts, PageCommands& page) {
    page.undo =
        menu.adopt(parts.undoGroup.createUndoAction(&parts.window, Text::tr("&Undo")), "undo", "Ctrl+Z");
    page.redo = menu.adopt(parts.undoGroup.createRedoAction(&parts.window, Text::tr("&Redo")), "redo",
                           "Ctrl+Y; Ctrl+Shift+Z");
    menu.addSeparator();
    const auto copyPuzzle = [parts] {
        parts.exporter.copyText(judgeText(*parts.workspace.puzzle()), Text::tr("Copied the puzzle."));
    };
    const auto copyAnswer = [parts] {
        parts.exporter.copyText(judgeText(solve(*parts.workspace.puzzle())), Text::tr("Copied the answer."));
    };
    page.copyPuzzle = menu.add("copyPuzzle", Text::tr("&Copy the puzzle"), copyPuzzle)
                          ->withKeys("Ctrl+C")
                          ->withButtonText(Text::tr("Copy"))
                          ->enabledIf(hasPuzzle(parts));
    page.copyAnswer = menu.add("copyAnswer", Text::tr("Copy the &answer"), copyAnswer)
                          ->withKeys("Ctrl+Shift+C")
                          ->withIcon("copy")
                          ->enabledIf([parts] { return parts.workspace.isAnswerVisible(); });
    menu.add("copyPicture", Text::tr("Copy the p&icture"),
             [parts] { parts.exporter.copyPicture(parts.pages.picture()); })
        ->enabledIf(hasPuzzle(parts));
    menu.add("paste", Text::tr("&Paste"),
             [parts] { parts.importer.importData(QApplication::clipboard()->mimeData()); })
        ->withKeys("Ctrl+V");
    menu.addSeparator();
    const auto clear = [parts] {
        parts.workspace.editedDocument()->clear();
        parts.pages.focusPage();
    };
    page.clear = menu.add("clear", Text::tr("C&lear the puzzle"), clear)
                     ->withKeys("Ctrl+N")
                     ->withIcon("clear")
                     ->enabledIf([parts] {
                         return parts.workspace.showsPuzzle() && parts.workspace.editedDocument();
                     });
}

QList<QAction*> addKindChoices(const MenuBuilder& menu, const WindowParts& parts) {
    auto* group = new QActionGroup(&parts.window);
    for (int number = 1; const Kind kind : allKinds) {
        group->addAction(menu.add("", wordsFor(kind).title, [parts, kind] { parts.workspace.setKind(kind); })
                             ->withKeys(QString("Ctrl+%1").arg(number++))
                             ->checkedIf([parts, kind] { return parts.workspace.kind() == kind; })
                             ->enabledIf([parts] { return parts.workspace.canChooseKind(); }));
    }
    return group->actions();
}

QList<QAction*> addModeChoices(const MenuBuilder& menu, const WindowParts& parts) {
    auto* group = new QActionGroup(&parts.window);
    const auto add = [&](Mode mode, const QString& text, const char* keys) {
        const auto choose = [parts, mode] {
            const bool leavesPractice = mode == Mode::Practice && parts.workspace.mode() == mode;
            parts.workspace.setMode(leavesPractice ? Mode::Explore : mode);
        };
        group->addAction(menu.add("", text, choose)->withKeys(keys)->checkedIf(isInMode(parts, mode)));
    };
    add(Mode::Explore, Text::tr("&Explore"), "Ctrl+E");
    add(Mode::Practice, Text::tr("&Practice"), "Ctrl+R");
    add(Mode::Test, Text::tr("&Test my program"), "Ctrl+T");
    return group->actions();
}

void addViewMenu(const MenuBuilder& menu, const WindowParts& parts, SharedCommands& shared) {
    // On macOS, Qt's Ctrl is the Command key, and Command-H hides the application. Meta is the Control key.
    const char* hideKeys = QSysInfo::productType() == "macos" ? "Meta+H" : "Ctrl+H";
    Settings& settings = parts.workspace.settings();
    const auto isFullScreen = [parts] { return parts.window.isFullScreen(); };
    const auto toggleFullScreen = [parts] {
        parts.window.setWindowState(parts.window.windowState() ^ Qt::WindowFullScreen);
    };

    shared.topBar.kinds = addKindChoices(menu, parts);
    menu.addSeparator();
    shared.topBar.modes = addModeChoices(menu, parts);
    menu.addSeparator();
    shared.page.flip = menu.addToggle("flip", Text::tr("&Flip the board"), settings.flipped)
                           ->withKeys("Ctrl+F")
                           ->withIcon("flip")
                           ->visibleIf([parts] { return parts.pages.page().editor()->canFlip(); });
    shared.page.toggleText =
        menu.add("showText", Text::tr("Show or hide the te&xt"), [parts] { parts.pages.page().toggleText(); })
            ->withKeys("Ctrl+J")
            ->withButtonText(Text::tr("Text"))
            ->enabledIf([=] { return isInMode(parts, Mode::Explore)() && !isFullScreen(); });
    shared.topBar.hideAnswers =
        menu.add("hideAnswers", Text::tr("&Hide answers"),
                 [parts] { parts.workspace.setAnswersHidden(!parts.workspace.answersHidden()); })
            ->withKeys(hideKeys)
            ->checkedIf([parts] { return parts.workspace.answersHidden(); })
            ->visibleIf(isInMode(parts, Mode::Explore));
    menu.add("fullScreen", Text::tr("Full &screen"), toggleFullScreen)
        ->withKeys("F11")
        ->checkedIf(isFullScreen);
    shared.topBar.leaveFullScreen =
        addCommand(&parts.window, "leaveFullScreen", Text::tr("Leave full screen"), toggleFullScreen)
            ->withKeys("Esc")
            ->withIcon("cross")
            ->visibleIf(isFullScreen);
    menu.addSeparator();
    menu.addChoice(Text::tr("The&me"), settings.theme,
                   {{Theme::System, Text::tr("As the system")},
                    {Theme::Light, Text::tr("Light")},
                    {Theme::Dark, Text::tr("Dark")}});
    menu.addChoice(Text::tr("&Language"), settings.language,
                   {{Language::System, Text::tr("As the system")},
                    {Language::English, "English"},
                    {Language::Russian, "Русский"}});
}

void addToolsMenu(const MenuBuilder& menu, const WindowParts& parts, SharedCommands& shared, QAction* print) {
    const auto hasSidePanel = [parts] { return !parts.window.isFullScreen(); };
    const auto canAdd = [=] {
        return hasSidePanel() && parts.workspace.mode() != Mode::Practice && parts.workspace.puzzle();
    };
    const auto add = [parts] {
        parts.collection.reveal();
        parts.workspace.addToCollection();
    };
    const auto newSet = [parts] {
        parts.collection.reveal();
        openNewSetDialog(parts.workspace, &parts.window);
    };
    CollectionCommands& collection = shared.collection;

    shared.topBar.showCollection =
        menu.addToggle("showCollection", Text::tr("&Collection"), parts.workspace.settings().collectionShown)
            ->withKeys("Ctrl+L")
            ->withIcon("list")
            ->visibleIf(hasSidePanel);
    collection.add = menu.add("addToCollection", Text::tr("&Add the puzzle to the collection"), add)
                         ->withKeys("Ctrl+D")
                         ->withButtonText(Text::tr("Add"))
                         ->enabledIf(canAdd);
    collection.newSet = menu.add("newSet", Text::tr("&New set of puzzles…"), newSet)
                            ->withButtonText(Text::tr("New set"))
                            ->enabledIf(hasSidePanel);
    const auto addForAll = [&](const char* name, const QString& text, const std::function<void()>& run) {
        return menu.add(name, text, run)->enabledIf(hasEntries(parts));
    };
    const auto show = [parts] {
        parts.workspace.setMode(Mode::Explore);
        parts.workspace.openEntry(
            parts.workspace.collection().rowOf(parts.collection.lessonEntries().front()->id).value());
        parts.window.setWindowState(parts.window.windowState() | Qt::WindowFullScreen);
    };
    const auto saveHomework = [parts] {
        openSaveHomeworkDialog(parts.workspace, parts.collection.lessonEntries(), parts.exporter,
                               &parts.window);
    };
    const auto exportAll = [parts] { parts.exporter.saveEntries(parts.workspace.collection().entries()); };
    collection.inMenu = {addForAll("exportCollection", Text::tr("&Export the collection…"), exportAll)};
    menu.addSeparator();
    collection.forLesson = {
        addForAll("showLesson", Text::tr("&Show on a projector"), show)->withButtonText(Text::tr("Show")),
        print,
        addForAll("homework", Text::tr("Save as &homework…"), saveHomework)
            ->withButtonText(Text::tr("Homework", "A narrow button"))};
    menu.add("openResults", Text::tr("Open pupils’ &results…"), [parts] { parts.importer.askForFiles(); });
    menu.addSeparator();
    const MenuBuilder package = menu.addSubmenu(Text::tr("Save the problem for a &judge"));
    package.add("icpcPackage", Text::tr("For DOMjudge or Kattis…"),
                [parts] { parts.exporter.saveProblem(parts.workspace.kind(), PackageFormat::Icpc); });
    package.add("testlibPackage", Text::tr("For Polygon, ejudge or Yandex.Contest…"),
                [parts] { parts.exporter.saveProblem(parts.workspace.kind(), PackageFormat::Testlib); });
    package.addSeparator();
    package.addToggle("packageOwnTests", Text::tr("Add my tests from the collection"),
                      parts.workspace.settings().countsOwnTests);
}

void addExamplesMenu(const MenuBuilder& menu, const WindowParts& parts) {
    for (const Kind kind : allKinds) {
        if (kind != allKinds.front())
            menu.addSeparator();
        for (const Example& example : defaultsFor(kind).examples()) {
            menu.add("", wordsFor(kind).title + ": " + example.title, [parts, puzzle = example.puzzle] {
                parts.workspace.open(puzzle, Text::tr("opening a puzzle"));
                parts.pages.focusPage();
            });
        }
    }
}

void addHelpMenu(const MenuBuilder& menu, const WindowParts& parts, PageCommands& page) {
    menu.add("manual", Text::tr("&Manual"), [parts] { showManual(&parts.window, "puzzles"); })
        ->withKeys("F1");
    page.rules = menu.add("rules", Text::tr("How this puzzle works"),
                          [parts] { showRules(&parts.window, parts.workspace.kind()); })
                     ->withIcon("question");
    menu.add("keys", Text::tr("&Keys"), [parts] { showManual(&parts.window, "keys"); });
    menu.addSeparator();
    menu.add("about", Text::tr("About Lineup"), [parts] { showAbout(&parts.window); });
}

} // namespace

SharedCommands addWindowCommands(const WindowParts& parts) {
    const auto menu = [&](const QString& title) {
        return MenuBuilder(parts.window.menuBar()->addMenu(title), &parts.window);
    };
    SharedCommands shared;
    QAction* print = addFileMenu(menu(Text::tr("&File")), parts, shared.page);
    addEditMenu(menu(Text::tr("&Edit")), parts, shared.page);
    addViewMenu(menu(Text::tr("&View")), parts, shared);
    addToolsMenu(menu(Text::tr("&Tools")), parts, shared, print);
    addExamplesMenu(menu(Text::tr("E&xamples")), parts);
    addHelpMenu(menu(Text::tr("&Help")), parts, shared.page);
    return shared;
}

} // namespace lineup::app
