#include "gui/window/menus/help_menu.h"

#include "gui/tools/help/help_boxes.h"
#include "gui/tools/help/manual_dialog.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

void openManualAt(const QString& page, const WindowParts& parts) {
    auto* dialog = new ManualDialog(page, &parts.window);
    dialog->show();
}

void openRulesBox(const WindowParts& parts) {
    showRules(&parts.window, parts.workspace.kind());
}

void openAboutBox(const WindowParts& parts) {
    showAbout(&parts.window);
}

} // namespace

void fillHelpMenu(const MenuBuilder& menu, SharedCommands& shared) {
    menu.add("manual", Text::tr("&Manual"), std::bind_front(openManualAt, "puzzles"))->withKeys("F1");
    shared.page.rules =
        menu.add("rules", Text::tr("How this puzzle works"), openRulesBox)->withIcon("question");
    menu.add("keys", Text::tr("&Keys"), std::bind_front(openManualAt, "keys"));
    menu.addSeparator();
    menu.add("about", Text::tr("About Lineup"), openAboutBox);
}

} // namespace lineup::app
