#include "gui/widgets/command.h"

#include "gui/drawing/icons.h"

#include <QWidget>

namespace lineup::app {

Command::Command(QWidget* owner, const char* name, const QString& text, const std::function<void()>& run)
    : QAction(text, owner) {
    setObjectName(name);
    owner->addAction(this);
    connect(this, &QAction::triggered, this, [this, run] {
        // Refreshing undoes Qt's own toggle of the check mark, and disables a command that should be hidden.
        refresh();
        if (isEnabled())
            run();
    });
}

Command* Command::withKeys(const QString& keys, Qt::ShortcutContext context) {
    setShortcuts(keys.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(keys));
    setShortcutContext(context);
    return this;
}

Command* Command::oncePerPress() {
    setAutoRepeat(false); // DoubleClickGuard also reads this flag, to ignore a second click.
    return this;
}

Command* Command::withIcon(const QString& name) {
    setIcon(iconNamed(name));
    setIconVisibleInMenu(false);
    return this;
}

Command* Command::withToolTip(const QString& text) {
    setToolTip(text);
    return this;
}

Command* Command::withButtonText(const QString& text) {
    setIconText(text);
    return withToolTip(QAction::text().remove('&'));
}

Command* Command::enabledIf(Condition condition) {
    m_isEnabled = std::move(condition);
    return this;
}

Command* Command::visibleIf(Condition condition) {
    m_isVisible = std::move(condition);
    return this;
}

Command* Command::checkedIf(Condition condition) {
    m_isChecked = std::move(condition);
    setCheckable(true);
    return this;
}

Command* Command::withText(std::function<QString()> text) {
    m_text = std::move(text);
    return this;
}

void Command::refresh() {
    if (m_text)
        setText(m_text());
    if (m_isEnabled)
        setEnabled(m_isEnabled());
    if (m_isVisible)
        setVisible(m_isVisible());
    if (m_isChecked)
        setChecked(m_isChecked());
}

void refreshCommands(const QWidget* owner) {
    for (Command* command : owner->findChildren<Command*>(Qt::FindDirectChildrenOnly))
        command->refresh();
}

} // namespace lineup::app
