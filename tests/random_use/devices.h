#pragma once

#include <QEvent>
#include <QKeyCombination>
#include <QPointer>
#include <QWidget>

// A mouse and a keyboard. Their events go into Qt's queue as a window system's do, so a call returns at once,
// even if its event opens a dialog.
namespace lineup::test {

/// Which press of a double click, or of a held key, an event is.
enum class Press : quint8 { First, Repeated };

class Mouse {
public:
    /// To a point of the screen.
    void moveTo(QPoint point);
    void press(Qt::MouseButton button, Qt::KeyboardModifiers modifiers, Press which);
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

void pressKey(QKeyCombination keys, Press which);
void releaseKey(QKeyCombination keys);
void typeCharacter(char32_t character);

/// Whether Qt has yet to deliver any of these events.
bool hasQueuedInput();

} // namespace lineup::test
