#pragma once

#include "support/user.h"

#include <QMap>

namespace lineup::test {

/// Remembers what each puzzle and the collection held at every step of their histories.
class HistoryCheck {
public:
    /// To be called after every event. An edit must add a step, and Undo and Redo must bring back what was
    /// there. Undo must use the latest step of what is on show, and nothing else. Returns the first fault, or
    /// an empty string.
    QString faultIn(const User& user, bool afterUndoOrRedo);
    void clear() { m_records.clear(); }

private:
    /// What one undo stack's subject held at each index.
    class Record : public QObject {
    public:
        Record(const QUndoStack& history, std::function<QString()> content);

        /// A background job can add a step just before Undo takes it back, which leaves the index as it was.
        bool wasUsed() const { return m_wasUsed; }
        const QUndoStack* history() const { return &m_history; }
        /// Whether a step was undone since the last `update`.
        bool hasGoneBack() const { return m_history.index() < m_index; }
        /// When the step that Undo would have taken back at the last `update` was made or redone. 0 if there
        /// was none.
        int timeOfLastStep() const { return m_times.value(m_index); }
        /// Records the present state. Returns a fault if that does not follow from the last state.
        QString update(bool afterUndoOrRedo, int time);

    private:
        bool hasMoved() const { return m_index != m_history.index() || m_last != lastStep(); }
        const QUndoCommand* lastStep() const { return m_history.command(m_history.index() - 1); }

        const QUndoStack& m_history;
        std::function<QString()> m_content;
        int m_index = m_history.index();
        const QUndoCommand* m_last = lastStep();
        bool m_wasUsed = false;
        QMap<int, QString> m_contents;
        QMap<int, int> m_times; ///< For each index, the event that made or redid the step before it.
    };

    QString faultInChoiceOfHistory() const;
    /// Adds a record for each undo stack that has none.
    void watchHistories(app::Workspace& workspace);
    void watchDocument(const QString& name, app::Document& document);

    int m_eventCount = 0;
    QList<const QUndoStack*> m_onShow;   ///< The histories that were on show before the last event.
    std::map<QString, Record> m_records; ///< By the names that a fault calls them.
};

} // namespace lineup::test
