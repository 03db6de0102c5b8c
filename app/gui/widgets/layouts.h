#pragma once

#include <QBoxLayout>

namespace lineup::app {

/// A widget, a layout, or an action that gets a button. An empty item is stretchable space.
struct LayoutItem {
    QObject* object = nullptr;
    int stretch = 0;

    LayoutItem(QObject* item = nullptr, int stretchFactor = 0) : object(item), stretch(stretchFactor) {}
};

// Layouts with no margins: `row({{title, 1}, closeAction})`.
QBoxLayout* row(std::initializer_list<LayoutItem> items);
QBoxLayout* column(std::initializer_list<LayoutItem> items);

QWidget* widgetWith(QLayout* layout);

/// Makes the widget keep its space while it is hidden, so that nothing moves when it appears.
QWidget* retainingSize(QWidget* widget);

} // namespace lineup::app
