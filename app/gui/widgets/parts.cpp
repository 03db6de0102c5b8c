#include "gui/widgets/parts.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/widgets/line_label.h"

#include <QApplication>

namespace lineup::app {

namespace {

QBoxLayout* filled(QBoxLayout* box, std::initializer_list<Place> places) {
    box->setContentsMargins({});
    for (const auto& [part, stretch] : places) {
        if (auto* layout = qobject_cast<QLayout*>(part))
            box->addLayout(layout, stretch);
        else if (auto* action = qobject_cast<QAction*>(part))
            box->addWidget(buttonFor(action), stretch);
        else if (part)
            box->addWidget(static_cast<QWidget*>(part), stretch);
        else
            box->addStretch(1);
    }
    return box;
}

} // namespace

QFont scaled(QFont font, qreal factor, QFont::Weight weight) {
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * factor);
    else
        font.setPixelSize(qRound(font.pixelSize() * factor));
    font.setWeight(weight);
    return font;
}

QFont roomyFont(const QWidget* widget) {
    // Full screen is read from the back of a room.
    const QSizeF usual =
        (widget->window()->isFullScreen() ? QSizeF(50, 32) : QSizeF(80, 52)) * em(widget->window());
    const QSizeF size = widget->window()->size();
    const qreal room = std::min(size.width() / usual.width(), size.height() / usual.height());
    return scaled(QApplication::font(), std::clamp(std::floor(room * 4) / 4, 1.0, 2.5));
}

QLabel* plainLabel(const char* name, const QString& text) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    // A long word, such as a file's path, must not force the window wider.
    label->setMinimumWidth(1);
    return label;
}

QLabel* quietLabel(const char* name, const QString& text) {
    QLabel* label = plainLabel(name, text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const char* name, const QString& text) {
    QLabel* label = new LineLabel(name, text);
    label->setFont(scaled(QApplication::font(), 1.2, QFont::Bold));
    return label;
}

QLabel* shortLabel(const char* name, const QString& text) {
    QLabel* label = quietLabel(name, text);
    label->setWordWrap(false);
    label->setMinimumWidth(0);
    return label;
}

QAction* makeAction(QObject* owner, const char* name, const QString& text, const QList<QKeySequence>& keys) {
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    action->setShortcuts(keys);
    return action;
}

QAction* makeAction(QObject* owner, const char* name, const QString& text, Symbol symbol) {
    QAction* action = makeAction(owner, name, text);
    action->setIcon(iconOf(symbol));
    return action;
}

void paintPlate(QPainter& painter, const QRectF& rect, const QBrush& fill, const QPen& edge) {
    const PainterScope scope(painter);
    const qreal radius = QFontMetricsF(QApplication::font()).height() * 0.35;
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, radius, radius);
}

QSizeF pillSize(const QFont& font, const QString& text) {
    const QFontMetricsF metrics(scaled(font, 1, QFont::Bold));
    return {metrics.horizontalAdvance(text) + (1.2 * metrics.height()), 1.5 * metrics.height()};
}

void paintPill(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, bool good,
               const QPalette& palette) {
    const PainterScope scope(painter);
    const Tones tones = Tones::of(palette);
    painter.setPen(Qt::NoPen);
    painter.setBrush(good ? tones.praise : tones.alarm);
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    painter.setFont(scaled(font, 1, QFont::Bold));
    painter.setPen(good ? tones.good : tones.bad);
    painter.drawText(rect, Qt::AlignCenter, text);
}

void paintRowFrame(QPainter& painter, const QStyleOption& item, const QBrush& unselected) {
    const bool selected = item.state.testFlag(QStyle::State_Selected);
    const bool focused = item.state.testFlag(QStyle::State_HasFocus);
    paintPlate(painter, shrunk(item.rect, 1.5), selected ? Tones::of(item.palette).selection : unselected,
               focused ? QPen(item.palette.highlight(), 1.5) : QPen(Qt::NoPen));
}

QToolButton* buttonFor(QAction* action, QSizePolicy::Policy width) {
    auto* button = new QToolButton;
    button->setSizePolicy(width, QSizePolicy::Fixed);
    button->setObjectName(action->objectName());
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize(QSize(1, 1) * (em(button) + 1));
    button->setMinimumHeight(controlHeight(button));
    const auto follow = [button, action] { button->setHidden(!action->isVisible()); };
    if (!action->isVisible())
        follow();
    QObject::connect(action, &QAction::visibleChanged, button, follow);
    button->setAutoRaise(!action->icon().isNull());
    return button;
}

QToolButton* primaryButtonFor(QAction* action) {
    QToolButton* button = buttonFor(action);
    button->setProperty(primaryProperty, true);
    button->setFont(scaled(QApplication::font(), 1, QFont::Bold));
    return button;
}

QBoxLayout* panelHeading(const QString& title, QAction* close) {
    return row({{headingLabel("panelTitle", title), 1}, close});
}

QBoxLayout* row(std::initializer_list<Place> places) {
    return filled(new QHBoxLayout, places);
}

QBoxLayout* column(std::initializer_list<Place> places) {
    return filled(new QVBoxLayout, places);
}

QWidget* keepingRoom(QWidget* widget) {
    QSizePolicy policy = widget->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget->setSizePolicy(policy);
    return widget;
}

QWidget* holding(QLayout* layout) {
    auto* holder = new QWidget;
    holder->setLayout(layout);
    return holder;
}

} // namespace lineup::app
