#include "gui/model/own_program.h"

#include "gui/model/typed_command.h"

namespace lineup::app {

OwnProgram::OwnProgram(Kind kind, Setting<TestSetup>& setup, const Collection& collection)
    : m_kind(kind), m_setup(setup), m_collection(collection) {
    m_afterSave.setSingleShot(true);
    m_afterSave.setInterval(std::chrono::milliseconds(40));
    connect(&m_afterSave, &QTimer::timeout, this, &OwnProgram::runIfSaved);
    connect(&m_session, &TestSession::changed, this, &OwnProgram::watchSource);
    connect(&setup, &SettingBase::changed, this, &OwnProgram::markOutdatedIfChanged);
}

void OwnProgram::choose(const QString& program) {
    if (commandIn(program) != command())
        m_session.shutDown();
    m_setup.set({.program = program, .limits = m_setup.get().limits});
}

QStringList OwnProgram::command() const {
    return commandIn(m_setup.get().program);
}

StressOptions OwnProgram::options() const {
    return {.kind = m_kind,
            .command = command(),
            .limits = limits(),
            .mode = RunMode::ShrinkAll,
            .own = m_collection.tests(m_kind)};
}

void OwnProgram::shutDown() {
    m_afterSave.stop();
    m_watcher.reset();
    m_session.shutDown();
}

/// A space more in the program's field changes nothing.
void OwnProgram::markOutdatedIfChanged() {
    const std::optional<Report>& report = m_session.report();
    const bool isAsTested =
        report && report->options.command == command() && report->options.limits == limits();
    // An outdated page may have another program's run on the user's input.
    if (!isAsTested || m_session.isOutdated())
        m_session.markOutdated();
}

/// An editor may save by renaming a new file over the old one, so the folder is watched too.
void OwnProgram::watchSource() {
    if (!m_session.report())
        return;
    const QFileInfo file(m_session.report()->options.source.path);
    const bool isWatched = m_watcher && m_watcher->files().contains(file.absoluteFilePath());
    if (isWatched || !file.isFile())
        return;
    // The old paths are dropped, since on Windows a watched folder keeps those above it from being renamed.
    m_watcher.emplace(QStringList{file.absoluteFilePath(), file.absolutePath()});
    connect(&*m_watcher, &QFileSystemWatcher::fileChanged, &m_afterSave, qOverload<>(&QTimer::start));
    connect(&*m_watcher, &QFileSystemWatcher::directoryChanged, &m_afterSave, qOverload<>(&QTimer::start));
    m_afterSave.start();
}

void OwnProgram::runIfSaved() {
    watchSource();
    const std::optional<Report>& report = m_session.report();
    if (!report || report->options.command != command())
        return;
    const QByteArray tested = report->options.source.bytes;
    const QByteArray saved = Source::in(report->options.command).bytes;
    const bool isGone = saved.isEmpty() && !tested.isEmpty();
    if (isGone)
        m_session.markOutdated();
    else if (saved != tested || m_session.isOutdated())
        m_session.testAgain(options());
}

} // namespace lineup::app
