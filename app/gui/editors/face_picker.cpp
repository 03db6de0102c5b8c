#include "gui/editors/face_picker.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/drawing/scene.h"
#include "gui/widgets/parts.h"
#include "presentation/dice_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

enum Row : quint8 { ColourRow, NumberRow, StyleRow };
constexpr std::array<int, 3> rowLengths{allColours.size(), allNumbers.size(), allStyles.size()};
constexpr int rowCount = rowLengths.size();

/// Each option's key, in the order of the cells.
constexpr std::string_view optionKeys = "BWGYSROP123456.DI";

struct Option {
    int row = 0;
    int column = 0;
};

Option optionAt(int cell) {
    Option option{0, cell};
    while (option.column >= rowLengths.at(option.row))
        option.column -= rowLengths.at(option.row++);
    return option;
}

QString rowTitle(int row) {
    return QStringList{Text::tr("Colour"), Text::tr("Number"), Text::tr("Style")}.value(row);
}

} // namespace

FacePicker::FacePicker() {
    setObjectName("facePicker");
    setAccessibleName(Text::tr("Options for the chosen face"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void FacePicker::setFace(Face face) {
    m_face = face;
    cellsChanged();
}

Face FacePicker::faceWith(int cell) const {
    const auto [row, column] = optionAt(cell);
    return {row == ColourRow ? allColours.at(column) : m_face.colour,
            row == NumberRow ? allNumbers.at(column) : m_face.number,
            row == StyleRow ? allStyles.at(column) : m_face.style};
}

std::optional<int> FacePicker::cellForKey(int key) {
    const auto cell = std::ranges::find(optionKeys, key) - optionKeys.begin();
    return cell < std::ssize(optionKeys) ? std::optional<int>(cell) : std::nullopt;
}

int FacePicker::cellCount() const {
    return optionKeys.size();
}

QString FacePicker::cellName(int cell) const {
    const Face face = faceWith(cell);
    const int row = optionAt(cell).row;
    return rowTitle(row) + ": " +
           QStringList{nameOf(face.colour), QString::number(face.value()), nameOf(face.style)}.value(row);
}

QSize FacePicker::sizeHint() const {
    return QSize(30, 8) * em(this);
}

QSize FacePicker::minimumSizeHint() const {
    return QSize(16, 8) * em(this);
}

qreal FacePicker::labelWidth() const {
    int widest = 0;
    for (int row = 0; row < rowCount; ++row)
        widest = std::max(widest, fontMetrics().horizontalAdvance(rowTitle(row)));
    return widest + (em(this) / 2.0);
}

QRectF FacePicker::optionsArea() const {
    const qreal total = std::min(width(), 34 * em(this));
    return {((width() - total) / 2) + labelWidth(), 0, total - labelWidth(), static_cast<qreal>(height())};
}

QRectF FacePicker::cellRect(int cell) const {
    const auto [row, column] = optionAt(cell);
    const QRectF area = optionsArea();
    const QSizeF size(area.width() / rowLengths.at(row), area.height() / rowCount);
    return shrunk({area.topLeft() + QPointF(column * size.width(), row * size.height()), size},
                  em(this) * 0.25);
}

void FacePicker::paintOption(QPainter& painter, int cell) const {
    const Face face = faceWith(cell);
    const int row = optionAt(cell).row;
    const QRectF rect = cellRect(cell);
    const qreal line = em(this);
    const bool chosen = isCellChecked(cell);
    QColor fill = palette().color(chosen ? QPalette::Highlight : QPalette::Base);
    QColor ink = palette().color(chosen ? QPalette::HighlightedText : QPalette::Text);
    if (row == ColourRow) {
        fill = paintOf(face.colour);
        ink = letteringOn(face.colour);
    }
    painter.setPen(QPen(palette().mid(), 1));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, line * 0.35, line * 0.35);
    if (chosen) {
        painter.setPen(QPen(palette().highlight(), line * 0.15));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(shrunk(rect, -line * 0.16), line * 0.5, line * 0.5);
    }

    if (row != StyleRow) {
        paintLettering(painter, rect, QChar(optionKeys[cell]), line, ink);
        return;
    }
    const qreal side = rect.height() * 0.55;
    const qreal textWidth = std::min<qreal>(fontMetrics().horizontalAdvance(nameOf(face.style)) + line,
                                            rect.width() - side - (line / 2));
    const QRectF sample(rect.center() - QPointF(side + textWidth, side) / 2, QSizeF(side, side));
    paintNumeral(painter, sample, face, ink);
    paintLettering(painter, {sample.right() + (line / 4), rect.top(), textWidth - (line / 4), rect.height()},
                   nameOf(face.style), line * 0.85, ink, Lettering::Plain);
}

void FacePicker::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF area = optionsArea();
    const qreal rowHeight = area.height() / rowCount;
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (int row = 0; row < rowCount; ++row)
        painter.drawText(QRectF(area.left() - labelWidth(), row * rowHeight, labelWidth(), rowHeight),
                         Qt::AlignVCenter, rowTitle(row));
    for (int cell = 0; cell < cellCount(); ++cell)
        paintOption(painter, cell);
    paintCursor(painter);
}

} // namespace lineup::app
