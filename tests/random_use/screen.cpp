#include "random_use/screen.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QApplication>
#include <QHeaderView>
#include <QMenuBar>

namespace lineup::test {
namespace {

bool takesInput(const QWidget* widget) {
    return widget->focusPolicy() != Qt::NoFocus || qobject_cast<const QAbstractButton*>(widget) ||
           qobject_cast<const QAbstractSlider*>(widget) || qobject_cast<const QHeaderView*>(widget) ||
           qobject_cast<const QMenuBar*>(widget);
}

QString baseName(const QWidget* widget) {
    return widget->objectName().isEmpty() ? widget->metaObject()->className() : widget->objectName();
}

QString nameAmong(const QList<QWidget*>& targets, QWidget* target) {
    const QString name = baseName(target);
    const auto earlier = std::count_if(targets.begin(), std::ranges::find(targets, target),
                                       [&](const QWidget* other) { return baseName(other) == name; });
    return earlier == 0 ? name : name + '/' + QString::number(earlier + 1);
}

} // namespace

QWidget* frontWindow() {
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    if (QWidget* dialog = QApplication::activeModalWidget())
        return dialog;
    return QApplication::activeWindow();
}

QList<QWidget*> targetsIn(QWidget* window) {
    QList<QWidget*> targets = visibleIn<QWidget>(window);
    targets.removeIf([](const QWidget* widget) { return !takesInput(widget) || widget->size().isEmpty(); });
    // A click on the window itself lands anywhere, on labels and gaps too.
    return targets << window;
}

QString targetName(QWidget* target) {
    return nameAmong(targetsIn(target->window()), target);
}

QWidget* targetNamed(const QString& name) {
    const QList<QWidget*> targets = targetsIn(frontWindow());
    const auto found =
        std::ranges::find_if(targets, [&](QWidget* target) { return nameAmong(targets, target) == name; });
    return found == targets.end() ? nullptr : *found;
}

bool isSystemDialog(const QWidget* window) {
    return window->inherits("QFileDialog") || window->inherits("QPrintDialog");
}

} // namespace lineup::test
