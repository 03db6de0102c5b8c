#include "gui/window/menus/examples_menu.h"

#include "gui/model/examples.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

void openExamplePuzzle(const Puzzle& puzzle, const WindowParts& parts) {
    parts.workspace.open(puzzle, Text::tr("opening a puzzle"));
    parts.pages.focusPage();
}

} // namespace

void fillExamplesMenu(const MenuBuilder& menu) {
    for (const Kind kind : allKinds) {
        if (kind != allKinds.front())
            menu.addSeparator();
        for (const Example& example : defaultsFor(kind).examples()) {
            const QString text = wordsFor(kind).title + ": " + example.title;
            menu.add("", text, std::bind_front(openExamplePuzzle, example.puzzle));
        }
    }
}

} // namespace lineup::app
