#include "random_use/history_check.h"

#include "random_use/saved_work.h"
#include "random_use/screen.h"

namespace lineup::test {
namespace {

QList<const QUndoStack*> historiesOnShow(const User& user) {
    app::Workspace& workspace = user.workspace();
    QList<const QUndoStack*> histories;
    if (workspace.editedDocument() && !visibleIn<app::Editor>(user.window()).isEmpty())
        histories << workspace.editedDocument()->history();
    if (user.window()->findChild<QWidget*>("collectionPanel")->isVisible() ||
        workspace.screen() == app::Screen::Results)
        histories << workspace.lessons().history();
    if (workspace.screen() == app::Screen::Class)
        histories << workspace.classes().history();
    return histories;
}

} // namespace

QString HistoryCheck::faultIn(const User& user, bool afterUndoOrRedo) {
    watchHistories(user.workspace());
    QString wrongChoice = afterUndoOrRedo ? faultInChoiceOfHistory() : QString();
    if (!wrongChoice.isEmpty())
        return wrongChoice;
    m_onShow = historiesOnShow(user);
    ++m_eventCount;
    bool wasAnyUsed = false;
    for (auto& [name, record] : m_records) {
        if (record.wasUsed())
            wasAnyUsed = true;
        const QString fault = record.update(afterUndoOrRedo, m_eventCount);
        if (!fault.isEmpty())
            return name + ": " + fault;
    }
    if (afterUndoOrRedo && !wasAnyUsed)
        return "Undo or Redo was enabled, but did nothing";
    return {};
}

QString HistoryCheck::faultInChoiceOfHistory() const {
    int latest = 0;
    for (const auto& [name, record] : m_records) {
        if (m_onShow.contains(record.history()))
            latest = std::max(latest, record.timeOfLastStep());
    }
    for (const auto& [name, record] : m_records) {
        if (!record.hasGoneBack())
            continue;
        if (!m_onShow.contains(record.history()))
            return name + ": Undo changed it while it was not on show";
        if (record.timeOfLastStep() < latest)
            return name + ": Undo changed it, though another step was later";
    }
    return {};
}

void HistoryCheck::watchHistories(app::Workspace& workspace) {
    app::Lessons& lessons = workspace.lessons();
    m_records.try_emplace("The lessons", *lessons.history(), [&lessons] { return describe(lessons); });
    // Grading changes a class with no undo step, so only the use of its history is checked.
    m_records.try_emplace("The class", *workspace.classes().history(), [] { return QString(); });
    if (workspace.screen() == app::Screen::PupilsProgram)
        watchDocument("A pupil's test of " + QString::fromUtf8(name(workspace.tab())),
                      workspace.sessionOnShow()->document());
    for (const Kind kind : allKinds) {
        const QString tab = QString::fromStdString(std::string(name(kind)));
        watchDocument("The tab " + tab, workspace.document(kind));
        watchDocument("The test of " + tab, workspace.testSession(kind).document());

        app::Document& attempt = workspace.maker(kind).attempt();
        const QString attemptName = "Make one, " + tab;
        // A new goal starts a new history.
        if (attempt.history()->count() == 0)
            m_records.erase(attemptName);
        watchDocument(attemptName, attempt);
    }
}

void HistoryCheck::watchDocument(const QString& name, app::Document& document) {
    m_records.try_emplace(name, *document.history(), [&document] { return describe(document.draft()); });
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

QString HistoryCheck::Record::update(bool afterUndoOrRedo, int time) {
    const bool hasNewStep = m_wasUsed && !hasGoneBack() && m_history.index() > 0;
    if (hasNewStep) {
        for (int index = std::min(m_index + 1, m_history.index()); index <= m_history.index(); ++index)
            m_times[index] = time;
    }
    m_wasUsed = false;
    const int before = m_index;
    const QUndoCommand* lastBefore = m_last;
    m_index = m_history.index();
    m_last = lastStep();
    if (!afterUndoOrRedo) {
        // A background job can add a step just after the event has, and the state between them is not known.
        for (int unseen = before + 1; unseen < m_index; ++unseen)
            m_contents.remove(unseen);
    }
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
