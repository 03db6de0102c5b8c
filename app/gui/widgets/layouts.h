#pragma once

#include <QAction>
#include <QBoxLayout>

namespace lineup::app {

/// A widget, a layout, or an action that gets a button.
struct LayoutItem {
    QObject* object = nullptr;
    int stretch = 0;

    constexpr LayoutItem(QObject* item = nullptr, int stretchFactor = 0)
        : object(item), stretch(stretchFactor) {}
};

/// An item that is only stretchable space.
inline constexpr LayoutItem spacer;

// Layouts with no margins: `row({{title, 1}, closeAction})`.
QBoxLayout* row(std::initializer_list<LayoutItem> items);
QBoxLayout* column(std::initializer_list<LayoutItem> items);
/// A row of buttons that share its width.
QBoxLayout* buttonRow(const QList<QAction*>& actions);

QWidget* widgetWith(QLayout* layout);

/// Makes the widget keep its space while it is hidden, so that nothing moves when it appears.
QWidget* retainingSize(QWidget* widget);

} // namespace lineup::app
