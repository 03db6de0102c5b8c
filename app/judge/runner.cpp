#include "judge/runner.h"

#include "io/writing.h"
#include "judge/supervisor/protocol.h"

#include <QCoreApplication>
#include <QStandardPaths>

#include <filesystem>
#include <sstream>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace lineup::app {
namespace {

#ifdef __MINGW32__
// When a thread ends, GCC frees its thread_local objects before it destroys them (bug 83562). Qt has one for
// regular expressions that it compiles, so that is switched off before the first one is made.
const bool isJitOff = qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif

/// The supervisor is beside the programs in a build folder, and in libexec once installed.
QString supervisorPath() {
    const QString here = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable("lineup-supervisor", {here, here + "/" LINEUP_SUPERVISOR_FOLDER});
}

void startSupervisor(QProcess& supervisor) {
#ifdef Q_OS_WIN
    // The programs under test inherit its console, so that must not be the user's.
    supervisor.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments* arguments) { arguments->flags |= CREATE_NO_WINDOW; });
#endif
    supervisor.start(supervisorPath(), {});
}

std::vector<std::string> toStdStrings(const QStringList& texts) {
    std::vector<std::string> converted(texts.size());
    std::ranges::transform(texts, converted.begin(), &QString::toStdString);
    return converted;
}

/// Keeps both ends of a long file, since a compiler's first lines matter, and a traceback's last ones.
QByteArray headAndTailOf(const QString& path, qint64 kept) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    if (file.size() <= 2 * kept)
        return file.readAll();
    const QByteArray start = file.read(kept);
    file.seek(file.size() - kept);
    return start + "\n...\n" + file.readAll();
}

void removeAllIn(const QString& folder, const QSet<QString>& kept) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(QDir(folder).filesystemPath(), error);
         entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        const QFileInfo file(entry->path());
        if (kept.contains(file.fileName()))
            continue;
        // Most entries are files or empty folders, which this removes fastest.
        std::error_code ignored;
        if (!std::filesystem::remove(entry->path(), ignored))
            QDir(file.filePath()).removeRecursively();
    }
}

ProcessResult notStarted(const QString& why) {
    ProcessResult result;
    result.end = supervisor::End::NotStarted;
    result.errors = why.toUtf8();
    return result;
}

} // namespace

Runner::~Runner() {
    m_supervisor.closeWriteChannel();
    m_supervisor.waitForFinished();
}

std::optional<QString> Runner::setupError() const {
    if (m_scratch.isValid())
        return std::nullopt;
    return QDir::tempPath() + ": " + m_scratch.errorString();
}

QString Runner::makeFolder(const QString& name) {
    Q_ASSERT(!setupError());
    m_lastingFolders << name;
    const QDir scratch(m_scratch.path());
    if (!scratch.mkdir(name)) {
        QDir(scratch.filePath(name)).removeRecursively();
        scratch.mkdir(name);
    }
    return scratch.filePath(name);
}

QString Runner::prepare(const WorkingFolder& folder) const {
    if (std::holds_alternative<FreshFolder>(folder)) {
        const QDir scratch(m_scratch.path());
        if (!scratch.mkdir(freshFolder))
            scratch.mkpath(freshFolder);
        return scratch.filePath(freshFolder);
    }
    if (const auto* given = std::get_if<GivenFolder>(&folder))
        return given->path;
    return {};
}

ProcessResult Runner::run(const ProcessCommand& command, const QByteArray& input, Limits limits) {
    if (const auto why = setupError())
        return notStarted(*why);
    const bool isFolderFresh = std::holds_alternative<FreshFolder>(command.folder);
    const QString folder = prepare(command.folder);
    QStringList inputs{m_scratch.filePath("input")};
    if (command.files) {
        inputs << folder + '/' + command.files->input;
        for (const QString& name : {command.files->input, command.files->output})
            QDir(folder).mkpath(QFileInfo(name).path());
    }
    for (const QString& path : inputs) {
        if (const auto error = writeInPlace(path, input))
            return notStarted(path + ": " + error->detail);
    }
    const QString output = m_scratch.filePath("output");
    const QString errors = m_scratch.filePath("errors");
    const QString answer = command.files ? folder + '/' + command.files->output : output;
    const auto outcome = execute({.limit = {.microseconds = std::chrono::microseconds(limits.time).count(),
                                            .bytes = qint64{limits.megabytes} << 20},
                                  .arguments = toStdStrings(command.words),
                                  .environment = toStdStrings(command.environment),
                                  .folder = folder.toStdString(),
                                  .input = inputs.front().toStdString(),
                                  .output = output.toStdString(),
                                  .errors = errors.toStdString(),
                                  .answer = answer.toStdString(),
                                  .limitsFiles = isFolderFresh});
    if (!outcome)
        return notStarted("lineup-supervisor: " + m_supervisor.errorString());
    if (outcome->end == supervisor::End::NotStarted)
        return notStarted(qt_error_string(static_cast<int>(outcome->code)));
    constexpr qint64 errorsKept = 16'384;
    const QString printed = QFile::exists(answer) ? answer : output;
    const ProcessResult run{*outcome, headAndTailOf(printed, supervisor::maxOutputBytes / 2),
                            headAndTailOf(errors, errorsKept)};
    cleanUp();
    return run;
}

/// Removing is faster than truncating, which makes some file systems flush the file to disk.
void Runner::cleanUp() const {
    const QString above = QString(freshFolder).section('/', 0, 0);
    removeAllIn(m_scratch.filePath(above), {});
    removeAllIn(m_scratch.path(), m_lastingFolders | QSet{above});
}

std::optional<supervisor::Outcome> Runner::execute(const supervisor::Request& request) {
    constexpr int pollMilliseconds = 20;
    if (m_isCancelled())
        return supervisor::Outcome{supervisor::End::Cancelled};
    if (m_supervisor.state() == QProcess::NotRunning)
        startSupervisor(m_supervisor);
    std::ostringstream text;
    text << request;
    m_supervisor.write(QByteArray::fromStdString(text.str()));
    while (!m_supervisor.canReadLine()) {
        if (m_supervisor.state() == QProcess::NotRunning)
            return std::nullopt;
        if (m_isCancelled())
            m_supervisor.closeWriteChannel();
        m_supervisor.waitForReadyRead(pollMilliseconds);
    }
    supervisor::Outcome outcome;
    std::istringstream(m_supervisor.readLine().toStdString()) >> outcome;
    return outcome;
}

} // namespace lineup::app
