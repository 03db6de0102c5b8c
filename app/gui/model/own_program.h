#pragma once

#include "gui/model/collection.h"
#include "gui/model/settings.h"
#include "gui/model/test_session.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace lineup::app {

/// The user's program for one kind of puzzle. Once it has been tested, it is tested again whenever it is
/// saved.
class OwnProgram : public QObject {
public:
    OwnProgram(Kind kind, Setting<TestSetup>& setup, const Collection& collection);

    TestSession& session() { return m_session; }
    const TestSession& session() const { return m_session; }
    /// Takes a file's path or a command, and stops any testing of the former program.
    void choose(const QString& program);
    QStringList command() const;
    Limits limits() const { return m_setup.get().limits.value_or(Limits::of(m_kind)); }
    StressOptions options() const;

    /// Stops watching, and waits until the program under test is gone.
    void shutDown();

private:
    void markOutdatedIfChanged();
    void watchSource();
    void runIfSaved();

    Kind m_kind;
    Setting<TestSetup>& m_setup;
    const Collection& m_collection;
    TestSession m_session{m_kind};
    std::optional<QFileSystemWatcher> m_watcher;
    QTimer m_afterSave; ///< Waits for an editor that saves in several steps.
};

} // namespace lineup::app
