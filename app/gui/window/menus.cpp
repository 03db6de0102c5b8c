#include "gui/window/menus.h"

#include "gui/widgets/parts.h"
#include "gui/widgets/segments.h"
#include "gui/workspace/examples.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <QWidgetAction>

namespace lineup::app {
namespace {

using Groups = QList<QList<QAction*>>;

void addGroups(QWidget& target, const Groups& groups) {
    for (qsizetype i = 0; i < groups.size(); ++i) {
        if (i > 0) {
            auto* separator = new QAction(&target);
            separator->setSeparator(true);
            target.addAction(separator);
        }
        target.addActions(groups[i]);
    }
}

void addExamples(QMenu& menu, Workspace& workspace) {
    for (const Kind kind : allKinds) {
        if (!menu.isEmpty())
            menu.addSeparator();
        for (const Example& example : startersFor(kind).examples()) {
            menu.addAction(wordsFor(kind).title + ": " + example.title, &workspace,
                           [&workspace, puzzle = example.puzzle] {
                               workspace.open(puzzle, Text::tr("opening a puzzle"));
                           });
        }
    }
}

} // namespace

void fillMenuBar(QMenuBar& bar, const Actions& actions, Workspace& workspace) {
    const auto menu = [&](const QString& title, const Groups& groups) {
        QMenu* added = bar.addMenu(title);
        addGroups(*added, groups);
        return added;
    };
    const Actions& a = actions;
    menu(Text::tr("&File"),
         {{a.importFiles, a.exportPuzzle}, {a.savePicture, a.pictureWithProof, a.print}, {a.quit}});
    menu(Text::tr("&Edit"),
         {{a.undo, a.redo}, {a.copyPuzzle, a.copyAnswer, a.copyPicture, a.paste}, {a.clear}});
    QMenu* view = menu(Text::tr("&View"), {a.tabs->actions(), {a.flip, a.hideAnswers, a.fullScreen}, {}});
    view->addMenu(Text::tr("&Theme"))->addActions(a.themes->actions());
    view->addMenu(Text::tr("&Language"))->addActions(a.languages->actions());
    menu(Text::tr("&Tools"), {{a.showCollection, a.addToCollection, a.exportCollection},
                              {a.practice, a.practiseCollection},
                              {a.testProgram}});
    addExamples(*menu(Text::tr("E&xamples"), {}), workspace);
    menu(Text::tr("&Help"), {{a.manual, a.rules, a.keys}, {a.about}});
}

QToolBar* makeToolBar(const Actions& actions) {
    auto* bar = new QToolBar(Text::tr("Toolbar"));
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize(QSize(1, 1) * em(bar));
    bar->toggleViewAction()->setVisible(false);
    bar->addWidget(new Segments("tabs", Text::tr("Puzzles"), actions.tabs));
    auto* spring = new QWidget;
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(spring);
    setToolBarProjected(*bar, actions, false);
    return bar;
}

void setToolBarProjected(QToolBar& bar, const Actions& actions, bool projected) {
    for (QAction* action : bar.actions()) {
        if (!qobject_cast<QWidgetAction*>(action))
            bar.removeAction(action);
    }
    const Actions& a = actions;
    a.leaveFullScreen->setVisible(projected);
    addGroups(bar, projected
                       ? Groups{{a.undo, a.redo, a.clear}, {a.hideAnswers, a.practice}, {a.leaveFullScreen}}
                       : Groups{{a.undo, a.redo, a.clear},
                                {a.importFiles, a.exportPuzzle, a.print},
                                {a.showCollection, a.practice, a.testProgram}});
}

} // namespace lineup::app
