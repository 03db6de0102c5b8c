#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/drawing/painting.h"
#include "gui/editors/die_view.h"
#include "gui/editors/editor.h"
#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/keys.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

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
    swatch->setObjectName("swatch");
    swatch->setIconSize(QSize(2, 2) * em(swatch));
    swatch->setMinimumWidth(swatch->iconSize().width());
    return swatch;
}

class DiceEditor : public Editor {
public:
    explicit DiceEditor(bool readOnly) : m_die(new DieView(!readOnly)) {
        arrange(m_die, m_picker);
        if (readOnly)
            m_picker->hide();
        else
            fillPicker();
        connect(m_die, &DieView::cursorMoved, this, [this] { refreshCommands(m_picker); });
    }

    bool canFlip() const override { return false; }

protected:
    void draw(const Scene& scene) override {
        m_die->setScene(std::get<DiceScene>(scene));
        refreshCommands(m_picker);
    }

    /// The options' keys are a colour's letter, a digit, and . D I for the three styles.
    void keyPressEvent(QKeyEvent* event) override {
        constexpr std::string_view keysInOrder = "BWGYSROP123456.DI";
        const auto place = std::ranges::find(keysInOrder, latinKey(*event)) - keysInOrder.begin();
        if (QAction* option = m_picker->actions().value(place); option && isPlainKey(*event))
            option->trigger();
        else
            Editor::keyPressEvent(event);
    }

    /// The swatches have names only if all of them fit whole.
    void resizeEvent(QResizeEvent*) override {
        int needed = 0;
        for (const Colour colour : allColours)
            needed += fontMetrics().horizontalAdvance(nameOf(colour)) + em(this);
        for (QToolButton* swatch : findChildren<QToolButton*>("swatch"))
            swatch->setToolButtonStyle(needed > width() ? Qt::ToolButtonIconOnly
                                                        : Qt::ToolButtonTextUnderIcon);
    }

private:
    Face chosenFace() const { return m_die->scene().dice.faces().at(m_die->cursorCell()); }

    template <typename Value>
    QAction* addOption(Value Face::* part, Value value, const QString& text) {
        const auto pick = [this, part, value] {
            Face face = chosenFace();
            face.*part = value;
            emit edited(
                {m_die->scene().dice.withFace(m_die->cursorCell(), face), Text::tr("changing a face")});
        };
        const auto isPicked = [this, part, value] { return chosenFace().*part == value; };
        return addCommand(m_picker, "faceOption", text, pick)->checkedIf(isPicked);
    }

    /// The options for one face: swatches for its colour, above its numbers and styles.
    void fillPicker() {
        m_picker->setObjectName("facePicker");
        m_picker->setAccessibleName(Text::tr("Options for the chosen face"));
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
        m_picker->setLayout(column({colours, row({{},
                                                  segmentedControl("numbers", Text::tr("Number"), numbers),
                                                  segmentedControl("styles", Text::tr("Style"), styles),
                                                  {}})}));
    }

    DieView* m_die;
    QWidget* m_picker = new QWidget;
};

} // namespace

Editor* makeDiceEditor(bool readOnly) {
    return new DiceEditor(readOnly);
}

} // namespace lineup::app
