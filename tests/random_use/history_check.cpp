#include "random_use/history_check.h"

#include "random_use/saved_work.h"

namespace lineup::test {

QString HistoryCheck::faultIn(app::Workspace& workspace, bool afterUndoOrRedo) {
    QStringList faults;
    int moved = 0;
    const auto check = [&](const QString& name, const QUndoStack* history, const QString& content) {
        Record& record = m_records[name];
        moved +=
            record.index != history->index() || record.last != history->command(record.index - 1) ? 1 : 0;
        if (const QString fault = record.update(*history, content, afterUndoOrRedo); !fault.isEmpty())
            faults << name + ": " + fault;
    };
    check("The collection", workspace.collection().history(), describe(workspace.collection().entries()));
    for (const Kind kind : allKinds) {
        const QString tab = QString::fromStdString(std::string(name(kind)));
        app::Document& sketch = workspace.trainer().sketch(kind);
        check("The tab " + tab, workspace.document(kind).history(),
              describe(workspace.document(kind).draft()));
        // A new goal starts a new history.
        if (sketch.history()->count() == 0)
            m_records.remove("Make one, " + tab);
        check("Make one, " + tab, sketch.history(), describe(sketch.draft()));
    }
    if (afterUndoOrRedo && moved == 0)
        faults << "Undo or Redo was enabled, but did nothing";
    return faults.value(0);
}

QString HistoryCheck::Record::update(const QUndoStack& history, const QString& content,
                                     bool afterUndoOrRedo) {
    const int before = std::exchange(index, history.index());
    const QUndoCommand* lastBefore = std::exchange(last, history.command(index - 1));
    const QString expected = contents.value(index, content);
    contents[index] = content;
    if (content == expected)
        return {};
    if (afterUndoOrRedo && index != before)
        return "Undo or Redo gave\n" + content + "\nin place of\n" + expected;
    // The changes of one stroke or one burst of typing merge into one step.
    const bool merged = index == before && last && last->id() != -1;
    // A file that was read in the background can arrive just after an Undo.
    const bool added = index > before || (index == before && last != lastBefore);
    return added || merged ? QString() : "It changed with no undo step, to\n" + content;
}

} // namespace lineup::test
