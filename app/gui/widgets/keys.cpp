#include "gui/widgets/keys.h"

#include <QCoreApplication>
#include <QOperatingSystemVersion>

#include <algorithm>

namespace lineup::app {
namespace {

/// What a US keyboard has in that place, or 0 if that is no letter, digit or full stop.
int keyInPlace(const QKeyEvent& event) {
    // `byCode` has the key for each code, and a space for any other key.
#ifdef Q_OS_MACOS
    constexpr std::string_view byCode = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM.";
    const quint32 code = event.nativeVirtualKey();
#else
    constexpr std::string_view byCode = "  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM .";
    // X11 and Wayland count from 8 where Windows counts from 0.
    const bool windows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
    const quint32 code = event.nativeScanCode() - (windows ? 0 : 8);
#endif
    const bool isKnown = event.nativeScanCode() != 0 && code < byCode.size() && byCode[code] != ' ';
    return isKnown ? byCode[code] : 0;
}

bool isDigitKey(int key) {
    return key >= Qt::Key_0 && key <= Qt::Key_9;
}

/// For a key with no scan code, as from an on-screen keyboard.
int keyForRussian(int key) {
    constexpr std::u32string_view russian = U"ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬЮ";
    constexpr std::string_view latin = "QWERTYUIOPASDFGHJKLZXCVBNM.";
    static_assert(russian.size() == latin.size());
    if (key >= Qt::Key_Escape)
        return key;
    const std::size_t place = russian.find(QChar::toUpper(static_cast<char32_t>(key)));
    return place == std::u32string_view::npos ? key : latin[place];
}

/// Text fields claim some of the window's shortcuts for editing: on X11, Ctrl+E and Ctrl+D. They keep only
/// the clipboard, the history, and keys such as Ctrl+Right that have no character.
bool commandComesFirst(const QKeyEvent& event) {
    const bool edits = std::ranges::any_of(
        std::array{QKeySequence::Copy, QKeySequence::Paste, QKeySequence::Undo, QKeySequence::Redo},
        [&](QKeySequence::StandardKey key) { return event.matches(key); });
    const bool hasCharacter = event.key() < Qt::Key_Escape;
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier) && hasCharacter && !edits;
}

} // namespace

int latinKey(const QKeyEvent& event) {
    const int key = event.key();
    const int placed = keyInPlace(event);
    const bool isNamedKey = key >= Qt::Key_Escape && key != Qt::Key_unknown;
    const bool isLatinLetter = key >= Qt::Key_A && key <= Qt::Key_Z;
    // Some layouts have a full stop on the row of digits.
    const bool isFullStop = key == Qt::Key_Period && !isDigitKey(placed);
    // A Latin layout keeps its own arrangement.
    if (isNamedKey || isLatinLetter || isDigitKey(key) || isFullStop)
        return key;
    return placed != 0 ? placed : keyForRussian(key);
}

bool isPlainKey(const QKeyEvent& event) {
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

bool isEscape(const QEvent& event) {
    const bool isKey = event.type() == QEvent::KeyPress || event.type() == QEvent::ShortcutOverride;
    return isKey && static_cast<const QKeyEvent&>(event).key() == Qt::Key_Escape;
}

bool ShortcutTranslator::eventFilter(QObject* target, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride)
        return commandComesFirst(*static_cast<QKeyEvent*>(event));
    if (event->type() != QEvent::KeyPress || !target->isWidgetType())
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const int key = latinKey(press);
    // On Windows, AltGr arrives as Ctrl and Alt.
    if (key == press.key() || !press.modifiers().testFlag(Qt::ControlModifier) ||
        press.modifiers().testFlag(Qt::AltModifier))
        return false;

    // Qt tries a key that is sent to a widget as a shortcut first, just as it does a real one.
    QKeyEvent translated(QEvent::KeyPress, key, press.modifiers());
    QCoreApplication::sendEvent(target, &translated);
    return true;
}

} // namespace lineup::app
