#pragma once

#include <QWidget>

namespace lineup::test {

/// The smallest screen that the window must fit with the default font.
inline constexpr QSize smallestScreen(1024, 600);

/// The room that a screen of this size has for a window under its title bar.
QSize roomOn(QSize screen);

/// Describes the first thing in the window that is cut off: a widget that is too small for its text or that
/// reaches outside its parent, or the window itself if it cannot shrink to the screen. Empty if all is whole.
QString clippingIn(const QWidget* window, QSize screen = smallestScreen);

} // namespace lineup::test
