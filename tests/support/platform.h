#pragma once

#include <QtGlobal>

// Settings of the desktop that Qt has no public way to change.
namespace lineup::test {

/// Which keys a text field takes for itself. On X11, Ctrl+E goes to the end of the line, for example.
enum class KeyboardScheme : quint8 { Windows, X11 };

/// The offscreen platform starts with the keys of Windows, on every system.
void useKeyboardScheme(KeyboardScheme scheme);

/// Qt sends its accessibility events only while a screen reader is running.
void setScreenReaderRunning(bool running);

} // namespace lineup::test
