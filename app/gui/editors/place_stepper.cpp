#include "gui/editors/place_stepper.h"

#include "gui/widgets/command.h"
#include "gui/widgets/layouts.h"
#include "presentation/text.h"

namespace lineup::app {

PlaceStepper::PlaceStepper() {
    QAction* previous = addCommand(this, "previousPlace", Text::tr("Previous place"), [this] { stepBy(-1); })
                            ->withIcon("previous")
                            ->withKeys("PgUp", Qt::WidgetWithChildrenShortcut);
    QAction* next = addCommand(this, "nextPlace", Text::tr("Next place"), [this] { stepBy(1); })
                        ->withIcon("next")
                        ->withKeys("PgDown", Qt::WidgetWithChildrenShortcut);
    m_position->setAlignment(Qt::AlignCenter);
    setLayout(row({previous, m_position, next}));
    layout()->setSpacing(0);
}

void PlaceStepper::setPlaces(SquareSet places, Square current) {
    m_places.clear();
    for (const Square place : places) {
        if (place == current)
            m_index = static_cast<int>(m_places.size());
        m_places.push_back(place);
    }
    setVisible(places.size() > 1);
    const QString position = Text::tr("%1 of %2");
    m_position->setText(places.size() > 1 ? position.arg(m_index + 1).arg(places.size()) : QString());
    m_position->setLongestText(position.arg(Square::count).arg(Square::count));
}

void PlaceStepper::stepBy(int count) {
    const auto placeCount = static_cast<int>(m_places.size());
    if (placeCount == 0)
        return;
    const int remainder = (m_index + count) % placeCount;
    emit placeRequested(m_places.at(remainder < 0 ? remainder + placeCount : remainder));
}

} // namespace lineup::app
