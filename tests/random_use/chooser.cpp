#include "random_use/chooser.h"

#include "random_use/home_folder.h"
#include "random_use/screen.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>

namespace lineup::test {
namespace {

/// A step for each command in the menus. Its words are the places of the items to click.
void collectCommands(const QWidget& menu, const Step& soFar, bool onlySettings, QList<Step>& steps) {
    for (int place = -1; const QAction* action : menu.actions()) {
        const Step step{soFar.words + QStringList(QString::number(++place)), action->iconText()};
        if (const QMenu* submenu = action->menu())
            collectCommands(*submenu, step, onlySettings, steps);
        else if (action->isVisible() && !action->isSeparator() && (action->isCheckable() || !onlySettings))
            steps << step;
    }
}

} // namespace

Chooser::Chooser(quint64 seed)
    : m_random(seed), m_options{{&Chooser::click, 30},        {&Chooser::doubleClick, 4},
                                {&Chooser::drag, 6},          {&Chooser::holdOrReleaseButton, 1},
                                {&Chooser::hover, 2},         {&Chooser::turnWheel, 3},
                                {&Chooser::pressKey, 10},     {&Chooser::pressShortcut, 10},
                                {&Chooser::undo, 4},          {&Chooser::type, 4},
                                {&Chooser::fillField, 4},     {&Chooser::paste, 4},
                                {&Chooser::openFile, 1},      {&Chooser::chooseCommand, 3},
                                {&Chooser::changeSetting, 4}, {&Chooser::changeDesktop, 2},
                                {&Chooser::wait, 1}} {
    // Each seed is a different user. One who does few things often gets deeper than one who does them all.
    for (Option& option : m_options)
        option.weight *= m_random.pick(QList{1, 2, 2, 8});
}

Step Chooser::next(const QMainWindow& window) {
    m_window = &window;
    for (const QAction* action : window.findChildren<QAction*>()) {
        for (const QKeySequence& keys : action->shortcuts())
            m_shortcuts << keys.toString();
    }
    m_shortcuts.removeDuplicates();

    if (isSystemDialog(frontWindow()))
        return answerSystemDialog();
    if (QApplication::mouseButtons() != Qt::NoButton && m_random.oneIn(3))
        return {{"release"}};
    if (frontWindow() != &window && m_random.oneIn(2))
        return m_random.oneIn(4) ? Step{{"close"}} : aim("click");

    int total = 0;
    for (const Option& option : m_options)
        total += option.weight;
    int roll = m_random.below(total);
    const auto option =
        std::ranges::find_if(m_options, [&](const Option& one) { return (roll -= one.weight) < 0; });
    return (this->*option->choose)();
}

Step Chooser::click() {
    Step step = aim("click");
    if (m_random.oneIn(6))
        step.words << m_random.pick(QStringList{"right", "right", "middle", "ctrl", "shift"});
    return step;
}

Step Chooser::doubleClick() {
    return aim("double-click");
}

Step Chooser::drag() {
    Step step = aim("drag");
    step.words << anyPoint();
    if (m_random.oneIn(6))
        step.words << "right";
    return step;
}

/// Starts a drag and leaves it unfinished, so that the next steps happen in the middle of it.
Step Chooser::holdOrReleaseButton() {
    if (QApplication::mouseButtons() != Qt::NoButton)
        return {{"release"}};
    Step step = aim("start-drag");
    step.words << anyPoint();
    return step;
}

Step Chooser::hover() {
    return aim("hover");
}

Step Chooser::turnWheel() {
    Step step = aim("wheel");
    step.words << QString::number(m_random.pick(QList{-3, -1, 1, 3}));
    return step;
}

Step Chooser::pressKey() {
    static const QStringList keys =
        QString("Return Return Return Enter Space Space Esc Tab Tab Shift+Tab Left Right Up Down Shift+Down "
                "Home End PgUp PgDown Backspace Del Menu Ctrl+A Ctrl+X Alt+F M I")
            .split(' ');
    return pressOrHold(m_random.pick(keys));
}

Step Chooser::pressShortcut() {
    return pressOrHold(leastTried(m_shortcuts));
}

Step Chooser::undo() {
    return pressOrHold(m_random.oneIn(3) ? "Ctrl+Y" : "Ctrl+Z");
}

Step Chooser::type() {
    static const QStringList texts{"e4", "g1f3", "у2", "mc4", "ia3", "r6i", "d.", "x", "\n", " 9", "ъ😀"};
    return {{"type", m_random.pick(texts)}};
}

Step Chooser::fillField() {
    const QList<QLineEdit*> fields = visibleIn<QLineEdit>(frontWindow());
    if (fields.isEmpty())
        return click();
    const QString field = targetName(m_random.pick(fields));
    return {{"fill", field, m_random.pick(fieldTexts())}};
}

Step Chooser::paste() {
    const QString verb = m_random.oneIn(6) ? "drop-text" : "paste";
    return {{verb, m_random.pick(clipboardTexts())}};
}

Step Chooser::openFile() {
    const QString verb = m_random.oneIn(2) ? "drop-file" : "launch-with";
    return {{verb, m_random.pick(fileNames())}};
}

Step Chooser::chooseCommand() {
    return chooseFromMenus(false);
}

Step Chooser::changeSetting() {
    return chooseFromMenus(true);
}

Step Chooser::changeDesktop() {
    switch (m_random.below(6)) {
    case 0: return {{"restart"}};
    case 1: return {{"close"}};
    case 2: return {{"switch-window"}};
    case 3: return {{"keyboard", m_random.oneIn(2) ? "x11" : "windows"}};
    default: break;
    }
    const int width = m_random.between(400, 1400);
    const int height = m_random.between(300, 900);
    return {{"resize", QString::number(width), QString::number(height)}};
}

Step Chooser::wait() {
    return {{"wait", m_random.oneIn(8) ? "400" : "30"}};
}

Step Chooser::answerSystemDialog() {
    if (!frontWindow()->inherits("QFileDialog") || m_random.oneIn(4))
        return {{"close"}};
    return {{"choose-file", m_random.pick(fileNames())}};
}

Step Chooser::chooseFromMenus(bool onlySettings) {
    QList<Step> steps;
    collectCommands(*m_window->menuBar(), {{"menu"}}, onlySettings, steps);
    return m_random.pick(steps);
}

Step Chooser::pressOrHold(const QString& keys) {
    if (m_random.oneIn(8))
        return {{"hold", keys, QString::number(m_random.between(2, 12))}};
    return {{"key", keys}};
}

Step Chooser::aim(const QString& verb) {
    const QList<QWidget*> targets = targetsIn(frontWindow());
    QWidget* target = nullptr;
    if (m_random.oneIn(3)) {
        // Of three, the largest: a board or a list has more to try than a button.
        for (int draw = 0; draw < 3; ++draw) {
            QWidget* other = m_random.pick(targets);
            if (!target || other->width() * other->height() > target->width() * target->height())
                target = other;
        }
    } else {
        QStringList names;
        std::ranges::transform(targets, std::back_inserter(names), targetName);
        target = targets.at(names.indexOf(leastTried(names)));
    }
    const auto* button = qobject_cast<QAbstractButton*>(target);
    return {QStringList{verb, targetName(target)} + anyPoint(), button ? button->text() : QString()};
}

/// In percent of the target's width and height.
QStringList Chooser::anyPoint() {
    const int x = m_random.below(100);
    const int y = m_random.below(100);
    return {QString::number(x), QString::number(y)};
}

/// Of two drawn at random, so that nothing is left out altogether.
QString Chooser::leastTried(const QStringList& names) {
    const QString first = m_random.pick(names);
    const QString second = m_random.pick(names);
    const QString& chosen = m_tries.value(second) < m_tries.value(first) ? second : first;
    ++m_tries[chosen];
    return chosen;
}

} // namespace lineup::test
