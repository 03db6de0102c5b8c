#include "gui/widgets/keys.h"

#include <QAction>
#include <QCoreApplication>
#include <QWidget>

namespace lineup::app {
namespace {

QAction* actionFor(const QKeySequence& keys, const QWidget* focus) {
    for (const QWidget* widget = focus; widget;
         widget = widget->isWindow() ? nullptr : widget->parentWidget()) {
        for (QAction* action : widget->actions()) {
            if (action->isEnabled() && action->shortcuts().contains(keys))
                return action;
        }
    }
    return nullptr;
}

} // namespace

int latinKey(const QKeyEvent& event) {
    constexpr std::u16string_view russian = u"ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬЮ";
    constexpr std::string_view latin = "QWERTYUIOPASDFGHJKLZXCVBNM.";
    static_assert(russian.size() == latin.size());
    if (event.key() > 0xFFFF)
        return event.key();
    const std::size_t place = russian.find(QChar(event.key()).toUpper().unicode());
    return place == std::u16string_view::npos ? event.key() : latin[place];
}

bool isPlainKey(const QKeyEvent& event) {
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

bool ShortcutTranslator::eventFilter(QObject* target, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !target->isWidgetType())
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const int key = latinKey(press);
    if (key == press.key() || !press.modifiers().testFlag(Qt::ControlModifier))
        return false;

    // As with any shortcut, the focused widget has the first say.
    QKeyEvent offer(QEvent::ShortcutOverride, key, press.modifiers());
    offer.ignore();
    QCoreApplication::sendEvent(target, &offer);
    const QKeySequence keys(offer.keyCombination());
    if (QAction* action = offer.isAccepted() ? nullptr : actionFor(keys, static_cast<QWidget*>(target))) {
        action->trigger();
    } else {
        QKeyEvent translated(QEvent::KeyPress, key, press.modifiers());
        QCoreApplication::sendEvent(target, &translated);
    }
    return true;
}

} // namespace lineup::app
