#include "gui/widgets/layouts.h"

#include "gui/widgets/buttons.h"

namespace lineup::app {
namespace {

QBoxLayout* addItems(QBoxLayout* box, std::initializer_list<LayoutItem> items) {
    box->setContentsMargins({});
    for (const auto& [object, stretch] : items) {
        if (auto* layout = qobject_cast<QLayout*>(object))
            box->addLayout(layout, stretch);
        else if (auto* action = qobject_cast<QAction*>(object))
            box->addWidget(buttonFor(action), stretch);
        else if (object)
            box->addWidget(static_cast<QWidget*>(object), stretch);
        else
            box->addStretch(1);
    }
    return box;
}

} // namespace

QBoxLayout* row(std::initializer_list<LayoutItem> items) {
    return addItems(new QHBoxLayout, items);
}

QBoxLayout* column(std::initializer_list<LayoutItem> items) {
    return addItems(new QVBoxLayout, items);
}

QBoxLayout* buttonRow(const QList<QAction*>& actions) {
    QBoxLayout* buttons = row({});
    for (QAction* action : actions)
        buttons->addWidget(buttonFor(action, QSizePolicy::Minimum));
    return buttons;
}

QWidget* widgetWith(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget* retainingSize(QWidget* widget) {
    QSizePolicy policy = widget->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget->setSizePolicy(policy);
    return widget;
}

} // namespace lineup::app
