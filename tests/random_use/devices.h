#pragma once

#include <QEvent>
#include <QKeyCombination>
#include <QPointer>
#include <QWidget>

// A mouse and a keyboard. Their events go into Qt's queue as a window system's do, so a call returns at once,
// even if its event opens a dialog.
namespace lineup::test {

class Mouse {
public:
    /// To a point of the screen.
    void moveTo(QPoint point);
    /// `again` makes it the second press of a double click.
    void press(Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {}, bool again = false);
    void release();
    void turnWheel(int notches);

private:
    QWindow* receiver() const;
    void send(QEvent::Type type, Qt::MouseButton button);

    QPoint m_point;
    Qt::MouseButton m_held = Qt::NoButton;
    Qt::KeyboardModifiers m_modifiers;
    QPointer<QWindow> m_pressedWindow;
    ulong m_milliseconds = 0;
};

void pressKey(QKeyCombination keys, bool repeated = false);
void releaseKey(QKeyCombination keys);
void typeCharacter(char32_t character);

/// Whether Qt has yet to deliver any of these events.
bool hasQueuedInput();

} // namespace lineup::test
