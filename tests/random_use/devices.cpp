#include "random_use/devices.h"

#include "random_use/screen.h"

#include <QApplication>
#include <QWindow>
#include <qpa/qwindowsysteminterface.h>

namespace lineup::test {
namespace {

QString textTypedBy(QKeyCombination keys) {
    if (keys.keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return {};
    if (keys.key() == Qt::Key_Return || keys.key() == Qt::Key_Enter)
        return "\r";
    const bool isAscii = keys.key() < 0x80;
    if (!isAscii)
        return {};
    return QChar(static_cast<char16_t>(keys.key())).toLower();
}

void sendKey(QEvent::Type type, QKeyCombination keys, const QString& text, Press which = Press::First) {
    QWindowSystemInterface::handleKeyEvent(QGuiApplication::focusWindow(), type, keys.key(),
                                           keys.keyboardModifiers(), text, which == Press::Repeated);
}

} // namespace

void Mouse::moveTo(QPoint point) {
    m_point = point;
    send(QEvent::MouseMove, Qt::NoButton);
}

void Mouse::press(Qt::MouseButton button, Qt::KeyboardModifiers modifiers, Press which) {
    // Qt tells a double click by the times of its presses.
    m_milliseconds += which == Press::Repeated ? 1 : 10'000;
    m_pressedWindow = receiver();
    m_held = button;
    m_modifiers = modifiers;
    send(QEvent::MouseButtonPress, button);
}

void Mouse::release() {
    const Qt::MouseButton released = m_held;
    m_held = Qt::NoButton;
    if (released != Qt::NoButton)
        send(QEvent::MouseButtonRelease, released);
    m_modifiers = {};
    m_pressedWindow.clear();
}

void Mouse::turnWheel(int notches) {
    QWindow* window = receiver();
    QWindowSystemInterface::handleWheelEvent(window, ++m_milliseconds, window->mapFromGlobal(m_point),
                                             m_point, {}, {0, notches * QWheelEvent::DefaultDeltasPerStep});
}

/// As on a desktop, a window keeps the mouse from a press until the release, unless a menu opens.
QWindow* Mouse::receiver() const {
    const bool keeps = m_pressedWindow && m_pressedWindow->isVisible() && !QApplication::activePopupWidget();
    return keeps ? m_pressedWindow.data() : frontWindow()->windowHandle();
}

void Mouse::send(QEvent::Type type, Qt::MouseButton button) {
    QWindow* window = receiver();
    QWindowSystemInterface::handleMouseEvent(window, ++m_milliseconds, window->mapFromGlobal(m_point),
                                             m_point, m_held, button, type, m_modifiers);
}

void pressKey(QKeyCombination keys, Press which) {
    sendKey(QEvent::KeyPress, keys, textTypedBy(keys), which);
}

void releaseKey(QKeyCombination keys) {
    sendKey(QEvent::KeyRelease, keys, textTypedBy(keys));
}

void typeCharacter(char32_t character) {
    const auto key = character == '\n' ? Qt::Key_Return : static_cast<Qt::Key>(QChar::toUpper(character));
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
        sendKey(type, key, QString::fromUcs4(&character, 1));
}

bool hasQueuedInput() {
    return QWindowSystemInterface::windowSystemEventsQueued() > 0;
}

} // namespace lineup::test
