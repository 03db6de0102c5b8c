#pragma once

#include "gui/model/workspace.h"

#include <QMap>

namespace lineup::test {

/// Remembers what each puzzle and the collection held at every step of their histories.
class HistoryCheck {
public:
    /// To be called after every event. An edit must add a step, and Undo and Redo must bring back what was
    /// there. Returns the first fault, or an empty string.
    QString faultIn(app::Workspace& workspace, bool afterUndoOrRedo);
    void clear() { m_records.clear(); }

private:
    /// What one undo stack's subject held at each index.
    class Record : public QObject {
    public:
        Record(const QUndoStack& history, std::function<QString()> content);

        /// A background job can add a step just before Undo takes it back, which leaves the index as it was.
        bool wasUsed() const { return m_wasUsed; }
        /// Records the present state. Returns a fault if that does not follow from the last state.
        QString update(bool afterUndoOrRedo);

    private:
        bool hasMoved() const { return m_index != m_history.index() || m_last != lastStep(); }
        const QUndoCommand* lastStep() const { return m_history.command(m_history.index() - 1); }

        const QUndoStack& m_history;
        std::function<QString()> m_content;
        int m_index = m_history.index();
        const QUndoCommand* m_last = lastStep();
        bool m_wasUsed = false;
        QMap<int, QString> m_contents;
    };

    /// Adds a record for each undo stack that has none.
    void watchHistories(app::Workspace& workspace);
    void watchDocument(const QString& name, app::Document& document);

    std::map<QString, Record> m_records; ///< By the names that a fault calls them.
};

} // namespace lineup::test
