#include "random_use/player.h"

#include "random_use/home_folder.h"
#include "random_use/screen.h"
#include "support/platform.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QThread>
#include <qpa/qwindowsysteminterface.h>

namespace lineup::test {
namespace {

QPoint pointOn(const QWidget* target, const QString& percentAcross, const QString& percentDown) {
    return target->mapToGlobal(
        QPoint(target->width() * percentAcross.toInt() / 100, target->height() * percentDown.toInt() / 100));
}

/// Where to click for an item of the menu that is open, or else of the menu bar.
std::optional<QPoint> menuItem(QMainWindow* window, int place) {
    const auto itemOf = [place](auto* menu) -> std::optional<QPoint> {
        QAction* action = menu->actions().value(place);
        if (!action || !menu->isVisible())
            return std::nullopt;
        return menu->mapToGlobal(menu->actionGeometry(action).center());
    };
    if (auto* menu = qobject_cast<QMenu*>(frontWindow()))
        return itemOf(menu);
    return frontWindow() == window ? itemOf(window->menuBar()) : std::nullopt;
}

/// Editing could turn a path into "/tmp", and Enter would then run every program there.
void eraseForeignPaths() {
    for (QLineEdit* field : visibleIn<QLineEdit>(frontWindow())) {
        if (leadsOutside(field->text())) {
            field->selectAll();
            field->del();
        }
    }
}

QString pathInFolder(const QString& name) {
    if (leadsOutside(name))
        fail("A step names a file outside the test's folder: " + name);
    return QFileInfo(name).absoluteFilePath();
}

/// Whether a dialog or a menu is in `exec()`. The window cannot be destroyed until that returns.
bool isInNestedEventLoop() {
    return QThread::currentThread()->loopLevel() > 1;
}

} // namespace

void Player::begin(const Step& step) {
    static const std::map<QString, void (Player::*)(const Arguments&)> verbs{
        {"click", &Player::click},
        {"double-click", &Player::doubleClick},
        {"drag", &Player::drag},
        {"start-drag", &Player::startDrag},
        {"release", &Player::release},
        {"hover", &Player::hover},
        {"wheel", &Player::turnWheel},
        {"key", &Player::holdKey},
        {"hold", &Player::holdKey},
        {"type", &Player::type},
        {"fill", &Player::fill},
        {"paste", &Player::paste},
        {"drop-text", &Player::dropText},
        {"drop-file", &Player::dropFile},
        {"launch-with", &Player::launchWith},
        {"menu", &Player::chooseFromMenu},
        {"choose-file", &Player::chooseFile},
        {"resize", &Player::resize},
        {"close", &Player::close},
        {"switch-window", &Player::switchWindow},
        {"keyboard", &Player::useKeyboard},
        {"restart", &Player::restart},
        {"wait", &Player::wait},
    };
    const auto verb = verbs.find(step.words.front());
    if (verb == verbs.end())
        fail("There is no such step: " + step.toLine());
    std::invoke(verb->second, this, step.words.mid(1));
}

void Player::sendNextEvent() {
    if (isSystemDialog(frontWindow())) {
        m_events.clear();
        m_mouse.release();
        return;
    }
    eraseForeignPaths();
    const std::function<void()> send = m_events.dequeue();
    send();
}

bool Player::manageWindows() {
    if (!m_user.window()->isVisible() && !isInNestedEventLoop()) {
        restart({});
        return true;
    }
    if (QApplication::activePopupWidget())
        return false;
    QWidget* wanted = frontWindow();
    if (!wanted || !wanted->isVisible() || wanted->windowType() == Qt::Popup)
        wanted = m_user.window();
    if (wanted->windowHandle() == QGuiApplication::focusWindow())
        return false;
    wanted->activateWindow();
    return true;
}

void Player::click(const Arguments& arguments) {
    if (!approach(arguments))
        return;
    pressButton(arguments.value(3));
    release({});
}

void Player::doubleClick(const Arguments& arguments) {
    if (!approach(arguments))
        return;
    for (const Press which : {Press::First, Press::Repeated}) {
        pressButton(/*how=*/{}, which);
        release({});
    }
}

void Player::drag(const Arguments& arguments) {
    startDrag(arguments);
    release({});
}

void Player::startDrag(const Arguments& arguments) {
    if (!approach(arguments))
        return;
    const QWidget* target = targetNamed(arguments.value(0));
    const QPoint from = pointOn(target, arguments.value(1), arguments.value(2));
    const QPoint to = pointOn(target, arguments.value(3), arguments.value(4));
    pressButton(arguments.value(5));
    for (const QPoint point : {(from + to) / 2, to})
        m_events << [this, point] { m_mouse.moveTo(point); };
}

void Player::release(const Arguments&) {
    m_events << [this] { m_mouse.release(); };
}

void Player::hover(const Arguments& arguments) {
    approach(arguments);
}

void Player::turnWheel(const Arguments& arguments) {
    if (approach(arguments))
        m_events << [this, notches = arguments.value(3).toInt()] { m_mouse.turnWheel(notches); };
}

void Player::holdKey(const Arguments& arguments) {
    const QKeyCombination keys = QKeySequence(arguments.value(0))[0];
    const int pressCount = arguments.value(1, "1").toInt();
    m_events << [this, keys] {
        m_checks.expectShortcut(keys);
        pressKey(keys, Press::First);
    };
    for (int press = 1; press < pressCount; ++press)
        m_events << [keys] { pressKey(keys, Press::Repeated); };
    m_events << [keys] { releaseKey(keys); };
}

void Player::type(const Arguments& arguments) {
    for (const char32_t character : arguments.value(0).toUcs4())
        m_events << [character] { typeCharacter(character); };
}

void Player::fill(const Arguments& arguments) {
    if (!targetNamed(arguments.value(0)))
        return;
    click({arguments.value(0), "50", "50"});
    holdKey({"Ctrl+A"});
    paste({arguments.value(1)});
    holdKey({"Return"});
}

void Player::paste(const Arguments& arguments) {
    QApplication::clipboard()->setText(arguments.value(0));
    holdKey({"Ctrl+V"});
}

void Player::dropText(const Arguments& arguments) {
    QMimeData data;
    data.setText(arguments.value(0));
    drop(data);
}

void Player::dropFile(const Arguments& arguments) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(pathInFolder(arguments.value(0)))});
    drop(data);
}

/// What a second launch hands to this window. That can come at any moment, under a dialog too.
void Player::launchWith(const Arguments& arguments) {
    m_user.window()->importFiles({pathInFolder(arguments.value(0))});
}

void Player::chooseFromMenu(const Arguments& arguments) {
    release({});
    for (const QString& place : arguments) {
        m_events << [this, place] {
            if (const auto point = menuItem(m_user.window(), place.toInt()))
                m_mouse.moveTo(*point);
            else
                m_events.clear();
        };
        pressButton();
        release({});
    }
}

void Player::chooseFile(const Arguments& arguments) {
    auto* dialog = qobject_cast<QFileDialog*>(frontWindow());
    if (!dialog)
        return;
    auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
    field->setText(pathInFolder(arguments.value(0)));
    QMetaObject::invokeMethod(dialog, &QDialog::accept, Qt::QueuedConnection);
}

void Player::resize(const Arguments& arguments) {
    if (!m_user.window()->isFullScreen())
        m_user.window()->resize(arguments.value(0).toInt(), arguments.value(1).toInt());
}

void Player::close(const Arguments&) {
    QWindowSystemInterface::handleCloseEvent(frontWindow()->windowHandle());
}

/// Between the main window and one that does not block it, such as the manual.
void Player::switchWindow(const Arguments&) {
    if (frontWindow() != QApplication::activeWindow() || QApplication::activeModalWidget())
        return;
    QWidget* other = m_user.window();
    for (QDialog* dialog : m_user.window()->findChildren<QDialog*>()) {
        if (dialog->isVisible() && frontWindow() == m_user.window())
            other = dialog;
    }
    other->activateWindow();
}

void Player::useKeyboard(const Arguments& arguments) {
    useKeyboardScheme(arguments.value(0) == u"x11" ? KeyboardScheme::X11 : KeyboardScheme::Windows);
}

void Player::restart(const Arguments&) {
    if (isInNestedEventLoop())
        return;
    m_events.clear();
    m_checks.beforeRestart();
    m_user.launch();
    m_checks.afterRestart();
}

void Player::wait(const Arguments& arguments) {
    m_pause.setRemainingTime(arguments.value(0).toInt());
}

bool Player::approach(const Arguments& arguments) {
    const QWidget* target = targetNamed(arguments.value(0));
    if (!target)
        return false;
    const QPoint point = pointOn(target, arguments.value(1), arguments.value(2));
    m_events << [this, point] { m_mouse.moveTo(point); };
    return true;
}

/// `how` is empty for the left button alone, or is "right", "middle", "ctrl" or "shift".
void Player::pressButton(const QString& how, Press which) {
    static const QMap<QString, Qt::MouseButton> buttons{{"right", Qt::RightButton},
                                                        {"middle", Qt::MiddleButton}};
    static const QMap<QString, Qt::KeyboardModifiers> modifiers{{"ctrl", Qt::ControlModifier},
                                                                {"shift", Qt::ShiftModifier}};
    if (which == Press::First && QApplication::mouseButtons() != Qt::NoButton)
        release({});
    m_events << [=, this] { m_mouse.press(buttons.value(how, Qt::LeftButton), modifiers.value(how), which); };
}

void Player::drop(const QMimeData& data) const {
    if (frontWindow() == m_user.window() && QApplication::mouseButtons() == Qt::NoButton)
        m_user.drop(data);
}

} // namespace lineup::test
