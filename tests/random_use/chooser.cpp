#include "random_use/chooser.h"

#include "random_use/home_folder.h"
#include "random_use/screen.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>

namespace lineup::test {
namespace {

bool isCommand(const QAction& action) {
    return action.isVisible() && !action.isSeparator();
}

bool isSetting(const QAction& action) {
    return isCommand(action) && action.isCheckable();
}

/// A step for each wanted item of the menu and its submenus. `route` is the start of such a step: its verb,
/// and the places of the items that open this menu.
QList<Step> menuSteps(const QWidget& menu, bool (*isWanted)(const QAction&),
                      const QStringList& route = {"menu"}) {
    QList<Step> steps;
    const QList<QAction*> actions = menu.actions();
    for (qsizetype place = 0; place < actions.size(); ++place) {
        const QAction& action = *actions.at(place);
        const QStringList words = route + QStringList{QString::number(place)};
        if (const QMenu* submenu = action.menu())
            steps << menuSteps(*submenu, isWanted, words);
        else if (isWanted(action))
            steps << Step{.words = words, .remark = action.iconText()};
    }
    return steps;
}

int areaOf(const QWidget* widget) {
    return widget->width() * widget->height();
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
    return std::invoke(pickOption().choose, this);
}

const Chooser::Option& Chooser::pickOption() {
    int total = 0;
    for (const Option& option : std::as_const(m_options))
        total += option.weight;
    int roll = m_random.below(total);
    for (const Option& option : std::as_const(m_options)) {
        if (roll < option.weight)
            return option;
        roll -= option.weight;
    }
    Q_UNREACHABLE();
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
    return m_random.pick(menuSteps(*m_window->menuBar(), isCommand));
}

Step Chooser::changeSetting() {
    return m_random.pick(menuSteps(*m_window->menuBar(), isSetting));
}

Step Chooser::changeDesktop() {
    switch (m_random.below(7)) {
    case 0: return {{"restart"}};
    case 1: return {{"close"}};
    case 2: return {{"switch-window"}};
    case 3: return {{"keyboard", m_random.oneIn(2) ? "x11" : "windows"}};
    case 4: return {{"resize", "1", "1"}}; // The window stops at its minimum.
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

Step Chooser::pressOrHold(const QString& keys) {
    if (m_random.oneIn(8))
        return {{"hold", keys, QString::number(m_random.between(2, 12))}};
    return {{"key", keys}};
}

Step Chooser::aim(const QString& verb) {
    const QList<QWidget*> targets = targetsIn(frontWindow());
    QWidget* target = m_random.oneIn(3) ? pickLargeTarget(targets) : pickRareTarget(targets);
    Step step{.words = QStringList{verb, targetName(target)} + anyPoint()};
    if (const auto* button = qobject_cast<QAbstractButton*>(target))
        step.remark = button->text();
    return step;
}

/// The largest of three, since a board or a list has more to try than a button.
QWidget* Chooser::pickLargeTarget(const QList<QWidget*>& targets) {
    const std::array drawn{m_random.pick(targets), m_random.pick(targets), m_random.pick(targets)};
    return std::ranges::max(drawn, {}, areaOf);
}

QWidget* Chooser::pickRareTarget(const QList<QWidget*>& targets) {
    QStringList names;
    std::ranges::transform(targets, std::back_inserter(names), targetName);
    return targets.at(names.indexOf(leastTried(names)));
}

/// In percent of the target's width and height.
QStringList Chooser::anyPoint() {
    const int x = m_random.below(100);
    const int y = m_random.below(100);
    return {QString::number(x), QString::number(y)};
}

/// The less tried of two names drawn at random, so that nothing is left out altogether.
QString Chooser::leastTried(const QStringList& names) {
    const QString first = m_random.pick(names);
    const QString second = m_random.pick(names);
    const QString& chosen = m_tries.value(second) < m_tries.value(first) ? second : first;
    ++m_tries[chosen];
    return chosen;
}

} // namespace lineup::test
