#include "gui/editors/face_picker.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/drawing/painting.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "presentation/dice_words.h"
#include "presentation/text.h"

#include <lineup/internal/table.h>

namespace lineup::app {
namespace {

constexpr Table<allColours, int> colourKeys{{
    {Colour::Black, Qt::Key_B},
    {Colour::White, Qt::Key_W},
    {Colour::Green, Qt::Key_G},
    {Colour::Yellow, Qt::Key_Y},
    {Colour::SkyBlue, Qt::Key_S},
    {Colour::Red, Qt::Key_R},
    {Colour::Orange, Qt::Key_O},
    {Colour::Purple, Qt::Key_P},
}};

constexpr Table<allStyles, int> styleKeys{{
    {Style::Dots, Qt::Key_Period},
    {Style::Digit, Qt::Key_D},
    {Style::Roman, Qt::Key_I},
}};

QPixmap swatchPicture(Colour colour) {
    return cachedPixmap("swatch" + nameOf(colour), {96, 96}, 1,
                        [colour](QPainter& painter, const QRectF& rect) {
                            painter.setPen(QPen(Qt::gray, 3));
                            painter.setBrush(rgbOf(colour));
                            painter.drawEllipse(insetBy(rect, 5));
                        });
}

} // namespace

FacePicker::FacePicker() {
    setObjectName("facePicker");
    setAccessibleName(Text::tr("Options for the chosen face"));
    m_numbers = makeNumbers();
    m_styles = makeStyles();
    m_numbersAndStyles = row({m_numbers, m_styles});
    m_numbersAndStyles->setAlignment(m_numbers, Qt::AlignHCenter);
    m_numbersAndStyles->setAlignment(m_styles, Qt::AlignHCenter);
    setLayout(column({makeSwatches(), row({spacer, m_numbersAndStyles, spacer})}));
}

void FacePicker::setFace(Face face) {
    m_face = face;
    refreshCommands(this);
}

bool FacePicker::pickByKey(int key) {
    QAction* option = m_optionsByKey.value(key);
    if (option)
        option->trigger();
    return option != nullptr;
}

/// The width is that of the narrowest arrangement, whichever is in use.
QSize FacePicker::minimumSizeHint() const {
    const int swatches = static_cast<int>(m_swatches.size()) * m_swatches.front()->minimumWidth();
    const int width = std::max({swatches, m_numbers->sizeHint().width(), m_styles->sizeHint().width()});
    return {width, QWidget::minimumSizeHint().height()};
}

/// The styles go under the numbers if there is no room beside them. The swatches have names only if all of
/// the names fit whole.
void FacePicker::resizeEvent(QResizeEvent*) {
    const int sideBySide = m_numbers->sizeHint().width() + em(this) + m_styles->sizeHint().width();
    m_numbersAndStyles->setDirection(sideBySide <= width() ? QBoxLayout::LeftToRight
                                                           : QBoxLayout::TopToBottom);

    int needed = 0;
    for (const QToolButton* swatch : std::as_const(m_swatches))
        needed += std::max(fontMetrics().horizontalAdvance(swatch->text()), swatch->iconSize().width()) +
                  (2 * em(this));
    for (QToolButton* swatch : std::as_const(m_swatches))
        swatch->setToolButtonStyle(needed > width() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextUnderIcon);
}

template <typename Value>
QAction* FacePicker::addOption(Value Face::* part, Value value, const QString& text, int key) {
    const auto pick = [this, part, value] {
        Face face = m_face;
        face.*part = value;
        emit picked(face);
    };
    const auto isPicked = [this, part, value] { return m_face.*part == value; };
    QAction* option = addCommand(this, "faceOption", text, pick)->checkedIf(isPicked);
    m_optionsByKey.insert(key, option);
    return option;
}

QLayout* FacePicker::makeSwatches() {
    QBoxLayout* swatches = row({});
    swatches->setSpacing(0);
    for (const Colour colour : allColours) {
        QAction* option = addOption(&Face::colour, colour, nameOf(colour), colourKeys[colour]);
        option->setIcon(swatchPicture(colour));
        QToolButton* swatch = buttonFor(option, QSizePolicy::Preferred);
        swatch->setObjectName("swatch");
        swatch->setIconSize(QSize(2, 2) * em(swatch));
        swatch->setMinimumSize(swatch->iconSize().width(), 0);
        swatches->addWidget(swatch);
        m_swatches << swatch;
    }
    return swatches;
}

QWidget* FacePicker::makeNumbers() {
    QList<QAction*> options;
    for (const Number number : allNumbers) {
        const int value = static_cast<int>(number);
        options << addOption(&Face::number, number, QString::number(value), Qt::Key_0 + value);
    }
    return segmentedControl("numbers", Text::tr("Number"), options);
}

QWidget* FacePicker::makeStyles() {
    QList<QAction*> options;
    for (const Style style : allStyles)
        options << addOption(&Face::style, style, nameOf(style), styleKeys[style]);
    return segmentedControl("styles", Text::tr("Style"), options);
}

} // namespace lineup::app
