#include "gui/editors/face_picker.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/drawing/pixmap_cache.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "presentation/dice_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

QToolButton* swatchFor(QAction* option, Colour colour) {
    option->setIcon(
        cachedPixmap("swatch" + nameOf(colour), {96, 96}, 1, [colour](QPainter& painter, const QRectF& rect) {
            painter.setPen(QPen(Qt::gray, 3));
            painter.setBrush(rgbOf(colour));
            painter.drawEllipse(insetBy(rect, 5));
        }));
    QToolButton* swatch = buttonFor(option, QSizePolicy::Preferred);
    swatch->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    swatch->setIconSize(QSize(2, 2) * em(swatch));
    swatch->setMinimumWidth(swatch->iconSize().width());
    return swatch;
}

} // namespace

template <typename Value>
QAction* FacePicker::addOption(Value Face::* part, Value value, const QString& text) {
    const auto pick = [this, part, value] {
        Face changed = m_face;
        changed.*part = value;
        emit picked(changed);
    };
    return addCommand(this, "faceOption", text, pick)->checkedIf([this, part, value] {
        return m_face.*part == value;
    });
}

FacePicker::FacePicker() {
    setObjectName("facePicker");
    setAccessibleName(Text::tr("Options for the chosen face"));
    QBoxLayout* colours = row({});
    colours->setSpacing(0);
    for (const Colour colour : allColours)
        colours->addWidget(swatchFor(addOption(&Face::colour, colour, nameOf(colour)), colour));
    QList<QAction*> numbers;
    for (const Number number : allNumbers)
        numbers << addOption(&Face::number, number, QString::number(Face{.number = number}.value()));
    QList<QAction*> styles;
    for (const Style style : allStyles)
        styles << addOption(&Face::style, style, nameOf(style));
    setLayout(column({colours, row({{},
                                    segmentedControl("numbers", Text::tr("Number"), numbers),
                                    segmentedControl("styles", Text::tr("Style"), styles),
                                    {}})}));
}

void FacePicker::setFace(Face face) {
    m_face = face;
    refreshCommands(this);
}

bool FacePicker::pickByKey(int key) {
    constexpr std::string_view keysInOrder = "BWGYSROP123456.DI";
    QAction* option = actions().value(std::ranges::find(keysInOrder, key) - keysInOrder.begin());
    if (option)
        option->trigger();
    return option != nullptr;
}

} // namespace lineup::app
