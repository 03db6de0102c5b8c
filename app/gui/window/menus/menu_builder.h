#pragma once

#include "gui/widgets/command.h"
#include "gui/window/menus/window_parts.h"

#include <QActionGroup>
#include <QMenu>

namespace lineup::app {

/// Adds commands to one menu. The window owns them, so their keys also work in full screen, where the menus
/// are hidden.
class MenuBuilder {
public:
    using Run = std::function<void(const WindowParts&)>;

    MenuBuilder(QMenu* menu, const WindowParts& parts) : m_menu(menu), m_parts(parts) {}

    const WindowParts& parts() const { return m_parts; }

    /// `name` is the command's object name.
    Command* add(const char* name, const QString& text, const Run& run) const;
    Command* addToggle(const char* name, const QString& text, Setting<bool>& setting) const;
    MenuBuilder addSubmenu(const QString& title) const;
    void addSeparator() const;

    /// Adds a submenu with an item for each value of a setting.
    template <typename Value>
    void addChoice(const QString& title, Setting<Value>& setting,
                   const std::map<Value, QString>& texts) const {
        const MenuBuilder submenu = addSubmenu(title);
        auto* group = new QActionGroup(&m_parts.window);
        for (const auto& [value, text] : texts) {
            const auto choose = [&setting, chosen = value](const WindowParts&) { setting.set(chosen); };
            group->addAction(submenu.add("", text, choose)->checkedIf(setting, value));
        }
    }

    /// Makes a command's condition from a question about the window.
    Command::Condition condition(const std::function<bool(const WindowParts&)>& holds) const;

private:
    QMenu* m_menu;
    WindowParts m_parts;
};

} // namespace lineup::app
