#pragma once

#include "gui/widgets/labels.h"

#include <QSlider>
#include <QTimer>

namespace lineup::app {

class Command;

/// The controls under a path: Play, the previous and the next move, and a slider.
class MoveStepper : public QWidget {
    Q_OBJECT

public:
    /// `extra`, if not null, gets a button after the other controls.
    explicit MoveStepper(QAction* extra);

    void setPosition(int move, int moveCount);

    /// Steps through the moves by itself, from the one in view to the last.
    void play();
    void pause();

signals:
    void moveRequested(int move);

private:
    void togglePlay();
    void playNextMove();
    /// A step that the user takes ends playing.
    void stepTo(int move);
    void refreshPlayButton();

    int m_move = 0;
    int m_moveCount = 0;
    QTimer m_playTimer;
    Command* m_play;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    PositionLabel* m_position;
};

} // namespace lineup::app
