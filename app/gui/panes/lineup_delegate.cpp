#include "gui/panes/lineup_delegate.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/widgets/parts.h"

#include <algorithm>

namespace lineup::app {
namespace {

using Mark = CandidateRow::Mark;

// Sizes, in lines of text.
constexpr QSizeF usualRow(27, 3.1); ///< In a row larger than this both ways, everything grows.
constexpr qreal smallestPortrait = 1.7;
constexpr qreal largestPortrait = 2.6;
constexpr qreal gap = 0.5;
constexpr qreal tickBox = 1.1;
constexpr qreal marksRoom = 2.7;
constexpr qreal cornerRadius = 0.4;

constexpr qreal mostGrowth = 4;
constexpr qreal nameSize = 1.05;
constexpr qreal noteSize = 0.95;

void paintPortrait(QPainter& painter, const QRectF& rect, const CandidateRow& row) {
    const PainterScope scope(painter);
    painter.setPen(Qt::NoPen);
    painter.setBrush(row.mark == Mark::Fails ? QColor(0xDD, 0xDF, 0xE3) : pigment::lightSquare);
    const Piece* piece = std::get_if<Piece>(&row.who);
    const qreal radius = rect.width() * (piece ? 0.2 : 0.5);
    painter.drawRoundedRect(rect, radius, radius);
    if (!piece) {
        const QString initials = row.name.front() + QString(row.name.back());
        paintLettering(painter, shrunk(rect, rect.width() * 0.1), initials, rect.height() * 0.42,
                       pigment::black, Lettering::Plain);
        return;
    }
    painter.setOpacity(row.mark == Mark::Fails ? 0.5 : 1);
    paintPiece(painter, shrunk(rect, rect.width() * 0.04), *piece);
}

void paintTickBox(QPainter& painter, const QRectF& rect, bool ticked, const QPalette& palette) {
    painter.setPen(QPen(ticked ? palette.highlight() : palette.placeholderText(), rect.width() * 0.08));
    painter.setBrush(ticked ? palette.highlight() : palette.base());
    painter.drawRoundedRect(rect, rect.width() * 0.2, rect.width() * 0.2);
    if (ticked)
        paintSymbol(painter, shrunk(rect, rect.width() * 0.15), Symbol::Tick,
                    palette.color(QPalette::HighlightedText));
}

void paintMarks(QPainter& painter, const QRectF& rect, const CandidateRow& row, const QPalette& palette) {
    const Tones tones = Tones::of(palette);
    if (row.mark == Mark::Hidden)
        paintLettering(painter, rect, "?", rect.height(), palette.color(QPalette::PlaceholderText));
    else if (row.mark != Mark::None)
        paintSymbol(painter, rect, row.mark == Mark::Fits ? Symbol::Tick : Symbol::Cross,
                    row.mark == Mark::Fits ? tones.good : tones.bad);
    if (row.wouldChange) {
        const QRectF badge = shrunk(rect, rect.width() * 0.02).translated(-rect.width() * 1.1, 0);
        paintBadge(painter, badge, row.mark == Mark::Fits ? Symbol::Down : Symbol::Up, pigment::proof);
    }
}

} // namespace

/// A row's texts are placed as if its top were at 0.
struct LineupDelegate::Layout {
    qreal unit = 0;
    QFont nameFont{};
    QFont smallFont{};
    QString note{};
    QRectF name{};
    QRectF noteRect{};
    QRectF reason{};
    qreal portrait = 0;

    qreal textHeight() const { return reason.bottom(); }
};

LineupDelegate::LineupDelegate(const LineupModel& model, QListView* view)
    : QAbstractItemDelegate(view), m_model(model), m_view(view) {}

LineupDelegate::Layout LineupDelegate::layOut(const CandidateRow& row) const {
    const QSizeF space = m_view->viewport()->size();
    const qreal share = space.height() / m_model.rowCount();
    const qreal scale = std::clamp(
        std::min(share / (usualRow.height() * em(m_view)), space.width() / (usualRow.width() * em(m_view))),
        1.0, mostGrowth);
    Layout layout{em(m_view) * scale, scaled(m_view->font(), nameSize * scale, QFont::Bold),
                  scaled(m_view->font(), noteSize * scale)};
    layout.portrait = std::clamp(share - (layout.unit * gap), layout.unit * smallestPortrait,
                                 layout.unit * largestPortrait);
    layout.note = row.mistake + (row.mistake.isEmpty() || row.rule.isEmpty() ? "" : " · ") + row.rule;

    const qreal left = layout.portrait + (layout.unit * (row.ticked ? tickBox + (3 * gap) : 2 * gap));
    const qreal width = space.width() - left - (layout.unit * marksRoom);
    const QFontMetricsF large(layout.nameFont);
    const QFontMetricsF little(layout.smallFont);
    const auto paragraph = [&](const QString& text, qreal top) {
        const qreal height =
            text.isEmpty() ? 0 : little.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text).height();
        return QRectF(left, top, width, height);
    };
    layout.name = {left, 0, large.horizontalAdvance(row.name) + (layout.unit * gap), large.height()};
    const qreal noteWidth = little.horizontalAdvance(layout.note) + 1;
    if (layout.name.width() + noteWidth <= width)
        layout.noteRect = {layout.name.right(), large.ascent() - little.ascent(), noteWidth, little.height()};
    else
        layout.noteRect = paragraph(layout.note, layout.name.bottom());
    layout.reason = paragraph(row.reason, std::max(layout.name.bottom(), layout.noteRect.bottom()));
    if (row.mark != Mark::Fits)
        layout.nameFont.setWeight(QFont::Normal);
    return layout;
}

QSize LineupDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const {
    const Layout layout = layOut(m_model.rows().at(index.row()));
    const int needed = qCeil(std::max(layout.textHeight(), layout.portrait) + (layout.unit * gap));
    return {1, std::max(needed, m_view->viewport()->height() / m_model.rowCount())};
}

void LineupDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const {
    const CandidateRow& row = m_model.rows().at(index.row());
    const Layout layout = layOut(row);
    const QPalette& palette = option.palette;
    const Tones tones = Tones::of(palette);
    const QRectF rect = option.rect;
    const qreal unit = layout.unit;
    const PainterScope scope(*painter);

    const QBrush tint = row.mistake.isEmpty() ? QBrush() : tones.alarm;
    const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
    paintRowFrame(*painter, option, unit * cornerRadius, hovered ? palette.alternateBase() : tint);

    const qreal middle = rect.center().y();
    if (row.ticked)
        paintTickBox(*painter, squareAround({unit * (gap + (tickBox / 2)), middle}, unit * tickBox),
                     *row.ticked, palette);
    paintPortrait(
        *painter,
        squareAround({layout.name.left() - (unit * gap) - (layout.portrait / 2), middle}, layout.portrait),
        row);
    paintMarks(*painter, squareAround({rect.right() - unit, middle}, unit), row, palette);

    painter->translate(0, std::round(middle - (layout.textHeight() / 2)));
    const QColor quiet = palette.color(QPalette::PlaceholderText);
    painter->setFont(layout.nameFont);
    painter->setPen(palette.color(QPalette::Text));
    painter->drawText(layout.name, row.name);
    painter->setFont(layout.smallFont);
    painter->setPen(row.mistake.isEmpty() ? palette.color(QPalette::Text) : tones.bad);
    painter->drawText(layout.noteRect, Qt::TextWordWrap, layout.note);
    painter->setPen(quiet);
    painter->drawText(layout.reason, Qt::TextWordWrap, row.reason);
}

} // namespace lineup::app
