#pragma once

#include "gui/widgets/labels.h"

#include <lineup/chess/square.h>

namespace lineup::app {

/// Steps through the squares on which a piece could stand. Hidden unless there are several.
class PlaceStepper : public QWidget {
    Q_OBJECT

public:
    PlaceStepper();

    void setPlaces(SquareSet places, Square current);
    /// Goes round from the last place to the first, and the other way.
    void stepBy(int count);

signals:
    void placeRequested(lineup::Square place);

private:
    std::vector<Square> m_places;
    int m_index = 0;
    PositionLabel* m_position = new PositionLabel("place");
};

} // namespace lineup::app
