#pragma once

#include <QList>
#include <QUndoStack>

namespace lineup::app {

/// Several histories as one. Undo takes back the latest step of them all, and Redo brings back the step that
/// was undone last. Every step must be a `TimedStep`.
class Timeline {
public:
    enum class Direction : quint8 { Undo, Redo };

    explicit Timeline(const QList<QUndoStack*>& histories) : m_histories(histories) {}

    bool canGo(Direction direction) const { return nextHistory(direction) != nullptr; }
    /// The name of the step that `go` would undo or redo, such as "adding a move". Empty if there is none.
    QString nextLabel(Direction direction) const;
    void go(Direction direction) const;

private:
    /// Null if no history has a step in that direction.
    QUndoStack* nextHistory(Direction direction) const;

    QList<QUndoStack*> m_histories;
};

} // namespace lineup::app
