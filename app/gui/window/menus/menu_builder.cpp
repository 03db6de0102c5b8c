#include "gui/window/menus/menu_builder.h"

namespace lineup::app {

Command* MenuBuilder::add(const char* name, const QString& text, const Run& run) const {
    Command* command = addCommand(&m_parts.window, name, text, std::bind_front(run, m_parts));
    m_menu->addAction(command);
    return command;
}

Command* MenuBuilder::addToggle(const char* name, const QString& text, Setting<bool>& setting) const {
    const auto toggle = [&setting](const WindowParts&) { setting.set(!setting.get()); };
    return add(name, text, toggle)->checkedIf(setting, true);
}

MenuBuilder MenuBuilder::addSubmenu(const QString& title) const {
    return {m_menu->addMenu(title), m_parts};
}

void MenuBuilder::addSeparator() const {
    m_menu->addSeparator();
}

Command::Condition MenuBuilder::condition(const std::function<bool(const WindowParts&)>& holds) const {
    return std::bind_front(holds, m_parts);
}

} // namespace lineup::app
