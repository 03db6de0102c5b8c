#pragma once

#include "gui/workspace/workspace.h"

#include <QMap>

namespace lineup::test {

/// Remembers what each puzzle and the collection held at every step of their histories.
class HistoryCheck {
public:
    /// Call it after every event. An edit must add a step, and Undo and Redo must bring back what was there.
    /// It is empty if they do.
    QString faultIn(app::Workspace& workspace, bool afterUndoOrRedo);

private:
    struct Record {
        int index = 0;
        const QUndoCommand* last = nullptr; ///< The step that Undo would take back.
        QMap<int, QString> contents;        ///< By the index of the undo stack.

        /// Records the present state. It is empty if that follows from the last one.
        QString update(const QUndoStack& history, const QString& content, bool afterUndoOrRedo);
    };

    QMap<QString, Record> m_records;
};

} // namespace lineup::test
