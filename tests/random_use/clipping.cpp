#include "random_use/clipping.h"

#include "gui/panes/lineup_view.h"
#include "random_use/screen.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>

namespace lineup::test {
namespace {

QString sizeText(QSize size) {
    return QString("%1x%2").arg(size.width()).arg(size.height());
}

bool fitsIn(QSize needed, QSize room) {
    return needed.width() <= room.width() && needed.height() <= room.height();
}

/// A longer word is the user's own, such as a file's name, and may be cut.
int widestWordIn(const QLabel& label) {
    constexpr int longestWord = 20;
    int widest = 0;
    for (const QString& word : label.text().simplified().split(' ')) {
        if (word.size() <= longestWord)
            widest = std::max(widest, label.fontMetrics().horizontalAdvance(word));
    }
    return widest;
}

QSize neededBy(const QLabel& label) {
    if (label.text().isEmpty())
        return {};
    if (label.wordWrap())
        return {widestWordIn(label), label.heightForWidth(label.width())};
    if (label.hasHeightForWidth())
        return {label.minimumSizeHint().width(), label.heightForWidth(label.width())};
    return label.sizeHint();
}

QSize neededBy(const QAbstractButton& button) {
    const auto* tool = qobject_cast<const QToolButton*>(&button);
    const bool showsOnlyIcon =
        tool && tool->toolButtonStyle() == Qt::ToolButtonIconOnly && !tool->icon().isNull();
    return showsOnlyIcon ? button.iconSize() : button.sizeHint();
}

/// The size that the widget's text needs. A widget with no text needs none.
QSize neededByText(const QWidget* widget) {
    if (const auto* label = qobject_cast<const QLabel*>(widget))
        return neededBy(*label);
    if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
        return neededBy(*button);
    if (const auto* field = qobject_cast<const QLineEdit*>(widget))
        return {field->fontMetrics().horizontalAdvance(field->placeholderText()), 0};
    return {};
}

bool hasClippedHeading(const QWidget* widget) {
    const auto* header = qobject_cast<const QHeaderView*>(widget);
    if (!header)
        return false;
    for (int section = 0; section < header->count(); ++section) {
        if (!header->isSectionHidden(section) &&
            header->sectionSize(section) < header->sectionSizeHint(section))
            return true;
    }
    return false;
}

bool isWholeIn(const app::PlacedText& placed, const QFont& font, const QRectF& row) {
    if (placed.text.isEmpty())
        return true;
    const QRectF needed = QFontMetricsF(font).boundingRect(placed.rect, Qt::TextWordWrap, placed.text);
    return placed.rect.adjusted(-1, -1, 1, 1).contains(needed) && row.contains(placed.rect);
}

/// The first name, rule or reason that does not fit its row, if the widget is a lineup.
std::optional<QString> clippedRowText(const QWidget* widget) {
    const auto* lineup = qobject_cast<const app::LineupView*>(widget);
    if (!lineup)
        return std::nullopt;
    const app::LineupLayout& layout = lineup->rowLayout();
    const bool scrolls = lineup->findChild<QScrollBar*>()->isVisible();
    for (const app::RowParts& row : layout.rows) {
        const QRectF room = scrolls ? row.frame : row.frame & lineup->rect();
        if (!isWholeIn(row.name, layout.nameFont, room))
            return row.name.text;
        if (!isWholeIn(row.rule, layout.smallFont, room))
            return row.rule.text;
        if (!isWholeIn(row.reason, layout.smallFont, room))
            return row.reason.text;
        if (!isWholeIn(row.tally, layout.smallFont, room))
            return row.tally.text;
    }
    return std::nullopt;
}

/// What scrolls may reach above and below its viewport, but not to its sides.
bool reachesOutsideParent(const QWidget* widget) {
    const QWidget* parent = widget->parentWidget();
    const auto* area = qobject_cast<const QAbstractScrollArea*>(parent->parentWidget());
    if (area && area->viewport() == parent)
        return qobject_cast<const QScrollArea*>(area) && widget->width() > parent->width();
    return !widget->size().isEmpty() && !parent->rect().contains(widget->geometry());
}

/// A change of size reaches one more level of nested layouts in each turn. A scroll area shows or hides its
/// bars in a queued call.
void finishLayout(const QWidget* window) {
    constexpr int deepestNesting = 20;
    const QList<QScrollArea*> areas = window->findChildren<QScrollArea*>();
    for (int turn = 0; turn < deepestNesting; ++turn) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        for (QScrollArea* area : areas)
            QCoreApplication::sendPostedEvents(area, QEvent::MetaCall);
    }
}

QString descriptionOf(const QWidget* widget) {
    return QString("%1 “%2” (%3) of %4")
        .arg(widget->metaObject()->className(), widget->objectName(), widget->property("text").toString(),
             sizeText(widget->size()));
}

} // namespace

QSize roomOn(QSize screen) {
    constexpr int titleBarHeight = 40;
    return screen - QSize(0, titleBarHeight);
}

QString clippingIn(const QWidget* window, QSize screen) {
    finishLayout(window);
    if (!fitsIn(window->minimumSizeHint(), roomOn(screen)))
        return "The window needs " + sizeText(window->minimumSizeHint());
    for (const QWidget* widget : visibleIn<QWidget>(window)) {
        const QSize needed = neededByText(widget);
        if (!fitsIn(needed, widget->size()))
            return descriptionOf(widget) + " needs " + sizeText(needed);
        if (hasClippedHeading(widget))
            return descriptionOf(widget) + " has a clipped heading";
        if (const std::optional<QString> text = clippedRowText(widget))
            return descriptionOf(widget) + " clips “" + *text + "”";
        if (reachesOutsideParent(widget))
            return descriptionOf(widget) + " reaches outside " + descriptionOf(widget->parentWidget());
    }
    return {};
}

} // namespace lineup::test
