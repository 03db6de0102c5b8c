#pragma once

#include "gui/drawing/shapes.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QStyleOption>
#include <QToolButton>

// Ready-made small widgets. None of them ever reads its text as markup.
namespace lineup::app {

/// The height of a line of text, which is the unit of every size in the window.
inline int em(const QWidget* widget) {
    return widget->fontMetrics().height();
}

/// The least height of a button, and of what stands in a row with one.
inline int controlHeight(const QWidget* widget) {
    return em(widget) * 15 / 8;
}

QFont scaled(QFont font, qreal factor, QFont::Weight weight = QFont::Normal);

/// The application's font, enlarged in steps for a window much larger than usual.
QFont roomyFont(const QWidget* widget);

/// A label that wraps. `name` is its object name.
QLabel* plainLabel(const char* name, const QString& text = {});
QLabel* quietLabel(const char* name, const QString& text = {});
QLabel* headingLabel(const char* name, const QString& text = {});
/// A quiet label that stays on one line.
QLabel* shortLabel(const char* name, const QString& text = {});

QAction* makeAction(QObject* owner, const char* name, const QString& text,
                    const QList<QKeySequence>& keys = {});
QAction* makeAction(QObject* owner, const char* name, const QString& text, Symbol symbol);

/// The rounded ground that every control has.
void paintPlate(QPainter& painter, const QRectF& rect, const QBrush& fill, const QPen& edge = Qt::NoPen);

/// A verdict on somebody's answer, in green or in red.
QSizeF pillSize(const QFont& font, const QString& text);
void paintPill(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, bool good,
               const QPalette& palette);

/// The ground of a list's row, which shows its selection and focus. `unselected` fills any other row.
void paintRowFrame(QPainter& painter, const QStyleOption& item, const QBrush& unselected = {});

/// A button for an action, which hides with it. Clicking it leaves the keyboard focus where it was.
QToolButton* buttonFor(QAction* action, QSizePolicy::Policy width = QSizePolicy::Fixed);
/// The button for what the user most likely wants next. The style paints it in the accent colour.
QToolButton* primaryButtonFor(QAction* action);
inline constexpr const char* primaryProperty = "primary";

/// A place in a row or a column. An action gets a button, and an empty place is a spring.
struct Place {
    QObject* part = nullptr;
    int stretch = 0;

    Place(QObject* object = nullptr, int share = 0) : part(object), stretch(share) {}
};

/// A side panel's title, beside a button for `close`.
QBoxLayout* panelHeading(const QString& title, QAction* close);

/// These have no margins.
QBoxLayout* row(std::initializer_list<Place> places);
QBoxLayout* column(std::initializer_list<Place> places);
QWidget* holding(QLayout* layout);
/// Makes the widget keep its room while it is hidden, so that nothing moves when it comes and goes.
QWidget* keepingRoom(QWidget* widget);

} // namespace lineup::app
