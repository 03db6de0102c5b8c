#include "gui/editors/face_picker.h"

#include "gui/drawing/centred_text.h"
#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/drawing/scene.h"
#include "gui/widgets/metrics.h"
#include "gui/widgets/panels.h"
#include "presentation/dice_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

enum Row : quint8 { ColourRow, NumberRow, StyleRow };
constexpr std::array<int, 3> rowLengths{allColours.size(), allNumbers.size(), allStyles.size()};

// In lines of text.
constexpr qreal usualWidth = 42;
constexpr qreal swatchHeight = 3.1;
constexpr qreal rowGap = 0.3;
constexpr qreal optionHeight = 1.9;

// Shares of the width.
constexpr qreal numbersShare = 0.43;
constexpr qreal stylesShare = 0.54;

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

/// The width of the options before this one in its row, in letters. Only a long name widens its option.
qreal widthBefore(Option option) {
    constexpr qsizetype usualLetters = 8;
    qsizetype letters = 0;
    for (int column = 0; column < option.column; ++column)
        letters += std::max(usualLetters, option.row == ColourRow ? nameOf(allColours.at(column)).size() : 0);
    return static_cast<qreal>(letters);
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
    return (QSizeF(usualWidth, swatchHeight + rowGap + optionHeight) * em(this)).toSize() + QSize(0, 2);
}

QSize FacePicker::minimumSizeHint() const {
    return {sizeHint().width() / 3, sizeHint().height()};
}

QRectF FacePicker::cellRect(int cell) const {
    const auto [row, column] = optionAt(cell);
    const qreal line = em(this);
    const qreal total = std::min<qreal>(width() - 2, usualWidth * line);
    QRectF strip((width() - total) / 2, 1, total, swatchHeight * line);
    if (row != ColourRow) {
        const qreal share = row == NumberRow ? numbersShare : stylesShare;
        strip = {strip.left() + (row == NumberRow ? 0 : total * (1 - share)),
                 strip.bottom() + (rowGap * line), total * share, optionHeight * line};
    }
    const qreal unit = strip.width() / widthBefore({row, rowLengths.at(row)});
    const qreal left = widthBefore({row, column}) * unit;
    return {strip.left() + left, strip.top(), (widthBefore({row, column + 1}) * unit) - left, strip.height()};
}

void FacePicker::paintSwatch(QPainter& painter, int cell) const {
    const Colour colour = faceWith(cell).colour;
    const QRectF rect = cellRect(cell);
    const qreal line = em(this);
    const QPointF centre(rect.center().x(), rect.top() + (1.1 * line));
    painter.setPen(QPen(palette().placeholderText(), 1));
    painter.setBrush(rgbOf(colour));
    painter.drawEllipse(squareAround(centre, 1.6 * line));
    if (isCellChecked(cell)) {
        painter.setPen(QPen(palette().highlight(), line * 0.15));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(squareAround(centre, 2 * line));
    }
    paintCentredText(
        painter, {rect.left() + 2, rect.bottom() - line, rect.width() - 4, line}, nameOf(colour), line * 0.8,
        palette().color(isCellChecked(cell) ? QPalette::Text : QPalette::PlaceholderText), TextStyle::Plain);
}

void FacePicker::paintOption(QPainter& painter, int cell) const {
    const Face face = faceWith(cell);
    const QRectF rect = cellRect(cell);
    const qreal line = em(this);
    const bool chosen = isCellChecked(cell);
    const QColor ink = palette().color(chosen ? QPalette::HighlightedText : QPalette::Text);
    if (chosen)
        paintRoundedPanel(painter, insetBy(rect, 2), palette().highlight());
    if (optionAt(cell).row == NumberRow) {
        paintCentredText(painter, rect, QString::number(face.value()), line * 0.9, ink,
                         chosen ? TextStyle::Bold : TextStyle::Plain);
        return;
    }
    const qreal side = rect.height() * 0.55;
    const qreal textWidth = std::min<qreal>(fontMetrics().horizontalAdvance(nameOf(face.style)) + (line / 2),
                                            rect.width() - side - (line / 2));
    const QRectF sample(rect.center() - QPointF(side + textWidth, side) / 2, QSizeF(side, side));
    paintNumeral(painter, sample, face, ink);
    paintCentredText(painter,
                     {sample.right() + (line / 4), rect.top(), textWidth - (line / 4), rect.height()},
                     nameOf(face.style), line * 0.8, ink, TextStyle::Plain);
}

void FacePicker::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int cell = 0; cell < cellCount(); ++cell) {
        const auto [row, column] = optionAt(cell);
        if (row != ColourRow && column == 0)
            paintRoundedPanel(painter, cellRect(cell).united(cellRect(cell + rowLengths.at(row) - 1)),
                              StatusColours::of(palette()).track);
        if (row == ColourRow)
            paintSwatch(painter, cell);
        else
            paintOption(painter, cell);
    }
    paintCursor(painter);
}

} // namespace lineup::app
