#include "gui/window/menus.h"

#include "gui/widgets/parts.h"
#include "gui/widgets/segments.h"
#include "gui/workspace/examples.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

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
    QMenu* view =
        menu(Text::tr("&View"),
             {a.tabs->actions(), a.modes->actions(), {a.flip, a.showText, a.hideAnswers, a.fullScreen}, {}});
    view->addMenu(Text::tr("&Theme"))->addActions(a.themes->actions());
    view->addMenu(Text::tr("&Language"))->addActions(a.languages->actions());
    menu(Text::tr("&Tools"),
         {{a.showCollection, a.addToCollection, a.newSet, a.exportCollection}, {a.practiseCollection}, {}})
        ->addMenu(Text::tr("Save the problem for a &judge"))
        ->addActions({a.icpcPackage, a.testlibPackage});
    addExamples(*menu(Text::tr("E&xamples"), {}), workspace);
    menu(Text::tr("&Help"), {{a.manual, a.rules, a.keys}, {a.about}});
}

QWidget* makeTopBar(const Actions& actions, QWidget* slides) {
    QToolButton* collection = buttonFor(actions.showCollection);
    collection->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    collection->setAutoRaise(false);
    // At a projector there are no menus, so the bar has the two commands that a teacher needs.
    QWidget* projected = holding(row({actions.hideAnswers, actions.leaveFullScreen}));
    QWidget* bar = holding(row({new Segments("tabs", Text::tr("Puzzles"), actions.tabs),
                                {},
                                slides,
                                {},
                                new Segments("modes", Text::tr("Mode"), actions.modes),
                                collection,
                                projected}));
    projected->hide();
    QObject::connect(actions.fullScreen, &QAction::toggled, projected, &QWidget::setVisible);
    bar->layout()->setContentsMargins(QMargins(2, 1, 2, 1) * (em(bar) / 3));
    bar->setBackgroundRole(QPalette::Base);
    bar->setAutoFillBackground(true);
    return bar;
}

} // namespace lineup::app
