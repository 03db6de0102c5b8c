#include "gui/editors/move_stepper.h"

#include "gui/widgets/buttons.h"
#include "gui/widgets/command.h"
#include "gui/widgets/layouts.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

constexpr std::chrono::milliseconds timePerMove(500);

QString positionText(int move, int moveCount) {
    return Text::tr("Move %1 of %2").arg(move).arg(moveCount);
}

} // namespace

MoveStepper::MoveStepper(QAction* extra)
    : m_play(addCommand(this, "play", Text::tr("Play"), [this] { togglePlay(); })->withIcon("play")),
      m_position(new PositionLabel("position")) {
    QAction* previous =
        addCommand(this, "previousMove", Text::tr("Previous move"), [this] { stepTo(m_move - 1); })
            ->withIcon("previous")
            ->withKeys("PgUp", Qt::WidgetWithChildrenShortcut)
            ->enabledIf([this] { return m_move > 0; });
    QAction* next = addCommand(this, "nextMove", Text::tr("Next move"), [this] { stepTo(m_move + 1); })
                        ->withIcon("next")
                        ->withKeys("PgDown", Qt::WidgetWithChildrenShortcut)
                        ->enabledIf([this] { return m_move < m_moveCount; });
    m_slider->setObjectName("moveSlider");
    m_slider->setAccessibleName(Text::tr("Move in view"));
    m_slider->setFocusPolicy(Qt::TabFocus);

    QBoxLayout* controls = row({spacer, m_play, previous, {m_slider, 6}, next, m_position});
    if (extra)
        controls->addWidget(buttonFor(extra));
    controls->addStretch(1);
    setLayout(controls);

    m_playTimer.setInterval(timePerMove);
    connect(&m_playTimer, &QTimer::timeout, this, &MoveStepper::playNextMove);
    connect(m_slider, &QSlider::valueChanged, this, &MoveStepper::stepTo);
}

void MoveStepper::setPosition(int move, int moveCount) {
    m_move = move;
    m_moveCount = moveCount;
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, moveCount);
    m_slider->setValue(move);
    m_position->setText(positionText(move, moveCount));
    m_position->setLongestText(positionText(moveCount, moveCount));
    refreshCommands(this);
}

void MoveStepper::play() {
    m_playTimer.start();
    refreshPlayButton();
}

void MoveStepper::pause() {
    if (!m_playTimer.isActive())
        return;
    m_playTimer.stop();
    refreshPlayButton();
}

void MoveStepper::togglePlay() {
    if (m_playTimer.isActive()) {
        pause();
        return;
    }
    if (m_move == m_moveCount)
        emit moveRequested(0);
    play();
}

void MoveStepper::playNextMove() {
    if (m_move < m_moveCount && isVisible())
        emit moveRequested(m_move + 1);
    if (m_move == m_moveCount || !isVisible())
        pause();
}

void MoveStepper::stepTo(int move) {
    pause();
    emit moveRequested(move);
}

void MoveStepper::refreshPlayButton() {
    const bool isPlaying = m_playTimer.isActive();
    m_play->setText(isPlaying ? Text::tr("Pause") : Text::tr("Play"));
    m_play->withIcon(isPlaying ? "pause" : "play");
}

} // namespace lineup::app
