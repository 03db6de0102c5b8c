#include "gui/window/menus/menu_bar.h"

#include "gui/window/menus/edit_menu.h"
#include "gui/window/menus/examples_menu.h"
#include "gui/window/menus/file_menu.h"
#include "gui/window/menus/help_menu.h"
#include "gui/window/menus/tools_menu.h"
#include "gui/window/menus/view_menu.h"
#include "presentation/text.h"

#include <QMenuBar>

namespace lineup::app {

SharedCommands fillMenuBar(const WindowParts& parts) {
    const auto addMenu = [&parts](const QString& title) {
        return MenuBuilder(parts.window.menuBar()->addMenu(title), parts);
    };
    SharedCommands shared;
    fillFileMenu(addMenu(Text::tr("&File")), shared);
    fillEditMenu(addMenu(Text::tr("&Edit")), shared);
    fillViewMenu(addMenu(Text::tr("&View")), shared);
    fillToolsMenu(addMenu(Text::tr("&Tools")), shared);
    fillExamplesMenu(addMenu(Text::tr("E&xamples")));
    fillHelpMenu(addMenu(Text::tr("&Help")), shared);
    return shared;
}

} // namespace lineup::app
