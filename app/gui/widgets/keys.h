#pragma once

#include <QKeyEvent>

namespace lineup::app {

/// The key as a Latin keyboard has it in that place: Russian У gives E, and Kazakh Ң gives 4.
int latinKey(const QKeyEvent& event);

/// Whether the key is pressed with no modifier that would make it a shortcut.
bool isPlainKey(const QKeyEvent& event);

/// Whether the event is a press of Esc, or Qt's question whether a widget wants that key before a shortcut.
bool isEscape(const QEvent& event);

/// Makes Ctrl and a letter work in text fields, and when no Latin layout is installed. Install it on the
/// application.
class ShortcutTranslator : public QObject {
public:
    bool eventFilter(QObject* target, QEvent* event) override;
};

} // namespace lineup::app
