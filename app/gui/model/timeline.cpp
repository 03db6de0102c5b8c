#include "gui/model/timeline.h"

#include "gui/model/snapshot.h"

namespace lineup::app {
namespace {

/// Null at the history's end.
const TimedStep* nextStepIn(const QUndoStack& history, Timeline::Direction direction) {
    const int index = direction == Timeline::Direction::Undo ? history.index() - 1 : history.index();
    return static_cast<const TimedStep*>(history.command(index));
}

} // namespace

QString Timeline::nextLabel(Direction direction) const {
    const QUndoStack* history = nextHistory(direction);
    return history ? nextStepIn(*history, direction)->text() : QString();
}

void Timeline::go(Direction direction) const {
    QUndoStack* history = nextHistory(direction);
    if (!history)
        return;
    if (direction == Direction::Undo)
        history->undo();
    else
        history->redo();
}

QUndoStack* Timeline::nextHistory(Direction direction) const {
    QUndoStack* latest = nullptr;
    quint64 latestUse = 0;
    for (QUndoStack* history : m_histories) {
        const TimedStep* step = nextStepIn(*history, direction);
        if (step && step->lastUsed() > latestUse) {
            latest = history;
            latestUse = step->lastUsed();
        }
    }
    return latest;
}

} // namespace lineup::app
