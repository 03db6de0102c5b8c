#include "gui/theme/theme.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/drawing/icons.h"
#include "gui/drawing/painting.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/panels.h"

#include <QAbstractScrollArea>
#include <QProxyStyle>
#include <QStyleOption>

namespace lineup::app {
namespace {

bool isPrimary(const QStyleOption& option, const QWidget* widget) {
    const bool isOtherChoice =
        option.state.testFlag(QStyle::State_AutoRaise) && !option.state.testFlag(QStyle::State_On);
    return widget && widget->property(primaryProperty).toBool() &&
           option.state.testFlag(QStyle::State_Enabled) && !isOtherChoice;
}

void paintButton(QPainter& painter, const QStyleOption& option, const QWidget* widget) {
    const QPalette& palette = option.palette;
    const StatusColours colours = StatusColours::of(palette);
    const bool hovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    const bool down = option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On);
    const auto* push = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDefault = push && push->features.testFlag(QStyleOptionButton::DefaultButton);
    QColor fill = hovered ? colours.selection : palette.color(QPalette::Button);
    QPen edge(down || isDefault ? palette.highlight() : palette.mid(), 1);
    if (isPrimary(option, widget))
        fill = palette.color(QPalette::Highlight).darker(down || hovered ? 115 : 100);
    else if (down)
        fill = colours.selection;
    if (isPrimary(option, widget) || (option.state.testFlag(QStyle::State_AutoRaise) && !down))
        edge = Qt::NoPen;
    paintRoundedPanel(painter, insetBy(option.rect, 0.5), fill, edge);
}

/// Fusion, which takes all its colours from the palette, with flat rounded buttons, frames and scroll bars.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const QPalette& palette = option->palette;
        const bool focused = option->state.testFlag(State_HasFocus);
        if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool)
            paintButton(*painter, *option, widget);
        else if (element == PE_Widget && widget && widget->property(segmentedProperty).toBool())
            paintRoundedPanel(*painter, option->rect, StatusColours::of(palette).track);
        else if (element == PE_FrameFocusRect && qobject_cast<const QToolButton*>(widget))
            paintRoundedPanel(*painter, insetBy(widget->rect(), 1), Qt::NoBrush,
                              QPen(palette.windowText(), 1.5));
        else if (element == PE_Frame && qobject_cast<const QAbstractScrollArea*>(widget))
            paintRoundedPanel(
                *painter, insetBy(option->rect, 0.5), palette.base(),
                QPen(focused && widget->inherits("QPlainTextEdit") ? palette.highlight() : palette.mid(), 1));
        else
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion's own edges are darker than the window, so they cannot be seen in the dark theme.
        if (element == PE_IndicatorCheckBox || element == PE_PanelMenu) {
            const PainterScope scope(*painter);
            painter->setPen(
                palette.color(element == PE_PanelMenu ? QPalette::Mid : QPalette::PlaceholderText));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(insetBy(option->rect, 0.5));
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        if (element != CE_ToolButtonLabel || !button) {
            QProxyStyle::drawControl(element, option, painter, widget);
            return;
        }
        QStyleOptionToolButton label = *button;
        label.font.setBold(isPrimary(label, widget));
        if (isPrimary(label, widget))
            label.palette.setBrush(QPalette::ButtonText, label.palette.highlightedText());
        if (label.toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
            label.rect.adjust(label.fontMetrics.height() / 4, 0, 0, 0);
            label.text.prepend(' ');
        }
        QProxyStyle::drawControl(element, &label, painter, widget);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        if (control != CC_ScrollBar) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        const auto paintPart = [&](SubControl part, const QColor& colour) {
            constexpr qreal inset = 3;
            paintRoundedPanel(*painter, insetBy(subControlRect(control, option, part, widget), inset),
                              colour);
        };
        const bool hovered = option->state.testAnyFlags(State_MouseOver | State_Sunken);
        paintPart(SC_ScrollBarGroove, StatusColours::of(option->palette).track);
        paintPart(SC_ScrollBarSlider, hovered ? option->palette.color(QPalette::PlaceholderText)
                                              : option->palette.color(QPalette::Disabled, QPalette::Text));
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
        return type == CT_ToolButton ? usual + QSize(option->fontMetrics.height() * 2 / 5, 0) : usual;
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override {
        // Every menu bar asks for this one, and Fusion's own would load all of Qt's image plugins at launch.
        return icon == SP_ToolBarHorizontalExtensionButton ? iconNamed("next")
                                                           : QProxyStyle::standardIcon(icon, option, widget);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        // Room for the rounded corners.
        constexpr int listFrame = 3;
        return metric == PM_DefaultFrameWidth && qobject_cast<const QAbstractScrollArea*>(widget)
                   ? listFrame
                   : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

} // namespace

QStyle* makeFlatStyle() {
    return new FlatStyle;
}

} // namespace lineup::app
