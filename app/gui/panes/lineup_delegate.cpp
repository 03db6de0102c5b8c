#include "gui/panes/lineup_delegate.h"

#include "gui/drawing/centred_text.h"
#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/drawing/icons.h"
#include "gui/drawing/painter_scope.h"
#include "gui/drawing/portraits.h"
#include "gui/widgets/metrics.h"
#include "gui/widgets/panels.h"

#include <algorithm>
#include <queue>

namespace lineup::app {
namespace {

using Mark = CandidateRow::Mark;

// Sizes, in lines of text.
constexpr QSizeF usualRow(27, 3.1); ///< In a row larger than this both ways, everything grows.
constexpr qreal smallestPortrait = 1.7;
constexpr qreal largestPortrait = 3;
constexpr qreal gap = 0.5;
constexpr qreal tickBox = 1.1;
constexpr qreal marksRoom = 2;

constexpr qreal maxGrowth = 1.1; ///< Beyond the growth of the other text in the window.
constexpr qreal nameSize = 1.12;
constexpr qreal noteSize = 0.95;

/// Those who fit are tinted. The selected row has a frame, so that its tint still shows.
void paintBackground(QPainter& painter, const QStyleOptionViewItem& item, bool tinted) {
    const QPalette& palette = item.palette;
    const bool hovered = item.state.testFlag(QStyle::State_MouseOver);
    QBrush fill = hovered ? palette.alternateBase() : QBrush();
    if (tinted)
        fill = StatusColours::of(palette).goodTint.darker(hovered ? 104 : 100);
    QPen edge(Qt::NoPen);
    if (item.state.testFlag(QStyle::State_Selected))
        edge = QPen(palette.highlight(), 2);
    else if (item.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
        edge = QPen(palette.highlight(), 1, Qt::DotLine);
    paintRoundedPanel(painter, insetBy(item.rect, 2), fill, edge);
}

void paintFaded(QPainter& painter, const QRectF& rect, const CandidateRow& row, const QPalette& palette) {
    const PainterScope scope(painter);
    const bool isQuiet = row.mark == Mark::Fails;
    if (isDark(palette) && std::holds_alternative<Piece>(row.who)) {
        // A black piece needs a light background.
        paintRoundedPanel(painter, rect,
                          palette.color(isQuiet ? QPalette::Disabled : QPalette::Active, QPalette::Text));
    } else if (isQuiet) {
        painter.setOpacity(0.5);
    }
    paintPortrait(painter, rect, row.who);
}

void paintTickBox(QPainter& painter, const QRectF& rect, bool ticked, const QPalette& palette) {
    painter.setPen(QPen(ticked ? palette.highlight() : palette.placeholderText(), rect.width() * 0.08));
    painter.setBrush(ticked ? palette.highlight() : palette.base());
    painter.drawRoundedRect(rect, rect.width() * 0.2, rect.width() * 0.2);
    if (ticked)
        paintIcon(painter, insetBy(rect, rect.width() * 0.15), "tick",
                  palette.color(QPalette::HighlightedText));
}

void paintMark(QPainter& painter, const QRectF& rect, Mark mark, const QPalette& palette) {
    if (mark == Mark::Hidden)
        paintCentredText(painter, rect, "?", rect.height(), palette.color(QPalette::PlaceholderText));
    else if (mark == Mark::Fits)
        paintIcon(painter, rect, "tick", StatusColours::of(palette).good);
}

/// Gives the rows equal heights. A row that needs more gets it, and the others share what is left.
QList<int> distributeHeight(int room, QList<int> needs) {
    std::priority_queue<int> sharing(needs.begin(), needs.end());
    const auto share = [&] { return room / static_cast<int>(sharing.size()); };
    for (; sharing.size() > 1 && sharing.top() > share(); sharing.pop())
        room -= sharing.top();
    for (int& need : needs)
        need = std::max(need, share());
    return needs;
}

} // namespace

LineupDelegate::LineupDelegate(const LineupModel& model, QListView* view)
    : QAbstractItemDelegate(view), m_model(model), m_view(view) {}

const LineupDelegate::LayoutCache& LineupDelegate::layoutCache() const {
    LayoutCache now{m_model.rows(),
                    {m_view->maximumViewportSize(), m_view->viewport()->height(), m_view->font()}};
    const bool sameSize = now.room == m_cache.room && now.rows.size() == m_cache.rows.size();
    if (sameSize && now.rows == m_cache.rows)
        return m_cache;
    QList<int> needs;
    for (int place = 0; place < now.rows.size(); ++place) {
        const CandidateRow& row = now.rows.at(place);
        const Layout layout =
            sameSize && row == m_cache.rows.at(place) ? m_cache.layouts.at(place) : layOut(row);
        now.layouts << layout;
        needs << qFloor(std::max(layout.textHeight(), layout.portrait) + (layout.unit * gap / 2));
    }
    now.heights = distributeHeight(m_view->viewport()->height(), needs);
    m_cache = std::move(now);
    return m_cache;
}

LineupDelegate::Layout LineupDelegate::layOut(const CandidateRow& row) const {
    // It uses the size with no scroll bar. Otherwise the bar could appear and vanish in an endless loop.
    const QSizeF space = m_view->maximumViewportSize();
    const qreal share = space.height() / m_model.rowCount();
    const qreal scale = std::clamp(
        std::min(share / (usualRow.height() * em(m_view)), space.width() / (usualRow.width() * em(m_view))),
        1.0, maxGrowth * QFontMetricsF(fontForWindowSize(m_view)).height() / em(m_view));
    Layout layout{em(m_view) * scale, scaled(m_view->font(), nameSize * scale, QFont::Bold),
                  scaled(m_view->font(), noteSize * scale)};
    layout.portrait = std::clamp(share - (layout.unit * gap), layout.unit * smallestPortrait,
                                 layout.unit * largestPortrait);

    const QFontMetricsF nameMetrics(layout.nameFont);
    const QFontMetricsF smallMetrics(layout.smallFont);
    const qreal left = layout.portrait + (layout.unit * (row.ticked ? tickBox + (3 * gap) : 2 * gap));
    const qreal right = row.grade ? pillSize(layout.smallFont, row.gradeName()).width() + layout.unit
                                  : layout.unit * marksRoom;
    const qreal width = space.width() - left - right;
    const auto paragraph = [&](const QString& text, qreal top) {
        return QRectF(left, top, width,
                      text.isEmpty()
                          ? 0
                          : smallMetrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text).height());
    };
    qreal nameWidth = 0;
    qreal ruleWidth = 0;
    for (const CandidateRow& any : m_model.rows()) {
        nameWidth = std::max(nameWidth, nameMetrics.horizontalAdvance(any.name) + (layout.unit * gap));
        ruleWidth = std::max(ruleWidth, smallMetrics.horizontalAdvance(any.rule));
    }
    layout.name = {left, 0, nameWidth, nameMetrics.height()};
    // Rules stand beside the names if all of them fit there. Below them, they leave room for a reason only in
    // a tall row.
    const bool beside = ruleWidth == 0 || nameWidth + ruleWidth < width;
    layout.rule = beside ? QRectF(layout.name.right(), nameMetrics.ascent() - smallMetrics.ascent(),
                                  width - layout.name.width(), smallMetrics.height())
                         : paragraph(row.rule, layout.name.bottom());
    const qreal reasonTop = std::max(layout.name.bottom(), layout.rule.bottom());
    if (beside || nameMetrics.height() + (2 * smallMetrics.height()) + (layout.unit * gap) <= share)
        layout.reasonText = row.reason;
    layout.reason = paragraph(layout.reasonText, reasonTop);
    if (row.mark != Mark::Fits)
        layout.nameFont.setWeight(QFont::Medium);
    return layout;
}

QSize LineupDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const {
    return {1, heights().at(index.row())};
}

void LineupDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const {
    const CandidateRow& row = m_model.rows().at(index.row());
    const Layout& layout = layoutCache().layouts.at(index.row());
    const QPalette& palette = option.palette;
    const QRectF rect = option.rect;
    const qreal unit = layout.unit;
    const PainterScope scope(*painter);

    paintBackground(*painter, option, row.mark == Mark::Fits && !m_model.isGraded());

    const qreal middle = rect.center().y();
    if (row.ticked)
        paintTickBox(*painter, squareAround({unit * (gap + (tickBox / 2)), middle}, unit * tickBox),
                     *row.ticked, palette);
    paintFaded(
        *painter,
        squareAround({layout.name.left() - (unit * gap) - (layout.portrait / 2), middle}, layout.portrait),
        row, palette);
    if (row.grade) {
        QRectF pill({}, pillSize(layout.smallFont, row.gradeName()));
        pill.moveCenter({rect.right() - (unit * gap) - (pill.width() / 2), middle});
        paintPill(*painter, pill, row.gradeName(), layout.smallFont, row.isCorrect(), palette);
    } else if (!m_model.isGraded()) {
        paintMark(*painter, squareAround({rect.right() - (1.2 * unit), middle}, unit), row.mark, palette);
    }

    painter->translate(0, std::round(middle - (layout.textHeight() / 2)));
    const QColor quiet = palette.color(QPalette::PlaceholderText);
    const QColor plain = row.mark == Mark::Fails ? quiet : palette.color(QPalette::Text);
    painter->setFont(layout.nameFont);
    painter->setPen(plain);
    painter->drawText(layout.name, row.name);
    painter->setFont(layout.smallFont);
    painter->drawText(layout.rule, Qt::TextWordWrap, row.rule);
    const bool showsFault = row.mark == Mark::Fails && option.state.testFlag(QStyle::State_Selected);
    painter->setPen(showsFault ? StatusColours::of(palette).proof : quiet);
    painter->drawText(layout.reason, Qt::TextWordWrap, layout.reasonText);
}

} // namespace lineup::app
