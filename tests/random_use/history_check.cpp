#include "random_use/history_check.h"

#include "random_use/saved_work.h"

namespace lineup::test {

QString HistoryCheck::faultIn(app::Workspace& workspace, bool afterUndoOrRedo) {
    QStringList faults;
    bool used = false;
    const auto check = [&](const QString& name, const QUndoStack* history, const auto& content) {
        Record& record = m_records.try_emplace(name, *history, content).first->second;
        used = used || record.wasUsed();
        if (const QString fault = record.update(afterUndoOrRedo); !fault.isEmpty())
            faults << name + ": " + fault;
    };
    app::Collection& collection = workspace.collection();
    check("The collection", collection.history(), [&collection] { return describe(collection.entries()); });
    for (const Kind kind : allKinds) {
        const QString tab = QString::fromStdString(std::string(name(kind)));
        app::Document& document = workspace.document(kind);
        check("The tab " + tab, document.history(), [&document] { return describe(document.draft()); });
        app::Document& input = workspace.testSession(kind).document();
        check("The test of " + tab, input.history(), [&input] { return describe(input.draft()); });

        app::Document& attempt = workspace.trainer().attempt(kind);
        // A new goal starts a new history.
        if (attempt.history()->count() == 0)
            m_records.erase("Make one, " + tab);
        check("Make one, " + tab, attempt.history(), [&attempt] { return describe(attempt.draft()); });
    }
    if (afterUndoOrRedo && !used)
        faults << "Undo or Redo was enabled, but did nothing";
    return faults.value(0);
}

HistoryCheck::Record::Record(const QUndoStack& history, std::function<QString()> content)
    : m_history(history), m_content(std::move(content)) {
    // The changes of one stroke or one burst of typing merge into the last step.
    connect(&history, &QUndoStack::indexChanged, this, [this] {
        m_wasUsed = true;
        if (m_last && !hasMoved())
            m_contents[m_index] = m_content();
    });
}

QString HistoryCheck::Record::update(bool afterUndoOrRedo) {
    m_wasUsed = false;
    const int before = std::exchange(m_index, m_history.index());
    const QUndoCommand* lastBefore = std::exchange(m_last, lastStep());
    // A background job can add a step just after the event has, and the state between them is not known.
    for (int unseen = before + 1; unseen < m_index && !afterUndoOrRedo; ++unseen)
        m_contents.remove(unseen);
    const QString content = m_content();
    const QString expected = m_contents.value(m_index, content);
    m_contents[m_index] = content;
    if (content == expected)
        return {};
    if (afterUndoOrRedo && m_index != before)
        return "Undo or Redo gave\n" + content + "\nin place of\n" + expected;
    const bool added = m_index > before || (m_index == before && m_last != lastBefore);
    return added ? QString() : "It changed with no undo step, to\n" + content;
}

} // namespace lineup::test
