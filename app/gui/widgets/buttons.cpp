#include "gui/widgets/buttons.h"

#include "gui/widgets/metrics.h"

#include <QApplication>

namespace lineup::app {

QToolButton* buttonFor(QAction* action, QSizePolicy::Policy width) {
    auto* button = new QToolButton;
    button->setSizePolicy(width, QSizePolicy::Fixed);
    button->setObjectName(action->objectName());
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize(QSize(1, 1) * (em(button) + 1));
    button->setMinimumHeight(controlHeight(button));
    const auto updateVisibility = [button, action] { button->setHidden(!action->isVisible()); };
    if (!action->isVisible())
        updateVisibility();
    QObject::connect(action, &QAction::visibleChanged, button, updateVisibility);
    button->setAutoRaise(!action->icon().isNull());
    return button;
}

QToolButton* primaryButtonFor(QAction* action) {
    QToolButton* button = buttonFor(action);
    button->setProperty(primaryProperty, true);
    button->setFont(scaled(QApplication::font(), 1, QFont::Bold));
    return button;
}

} // namespace lineup::app
