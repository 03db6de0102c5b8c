#include "judge/runner.h"

#include "io/files.h"
#include "judge/warden/protocol.h"

#include <lineup/internal/table.h>

#include <QCoreApplication>
#include <QStandardPaths>

#include <sstream>

namespace lineup::app {
namespace {

/// It is beside the programs in a build, and out of the user's way once installed.
QString wardenPath() {
    const QString here = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable("lineup-warden", {here, here + "/" LINEUP_WARDEN_FOLDER});
}

std::string forSystem(const QString& text) {
#ifdef Q_OS_WIN
    return text.toStdString();
#else
    return QFile::encodeName(text).toStdString();
#endif
}

std::vector<std::string> forSystem(const QStringList& texts) {
    std::vector<std::string> converted(texts.size());
    std::ranges::transform(texts, converted.begin(), [](const QString& text) { return forSystem(text); });
    return converted;
}

/// A compiler's first lines and a traceback's last ones are those that matter.
QByteArray endsOf(const QString& path, qint64 kept) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    if (file.size() <= 2 * kept)
        return file.readAll();
    const QByteArray start = file.read(kept);
    file.seek(file.size() - kept);
    return start + "\n...\n" + file.readAll();
}

Run notStarted(const QString& why) {
    return {{warden::End::NotStarted}, {}, why.toUtf8()};
}

} // namespace

Limits Limits::of(Kind kind) {
    using namespace std::chrono_literals;
    constexpr PerKind<Limits> judges{
        {{Kind::Path, {2s, 256}}, {Kind::Highlights, {1s, 256}}, {Kind::Dice, {2s, 256}}}};
    return judges[kind];
}

Runner::~Runner() {
    m_warden.closeWriteChannel();
    m_warden.waitForFinished();
}

std::optional<QString> Runner::trouble() const {
    return m_scratch.isValid() ? std::nullopt
                               : std::optional(QDir::tempPath() + ": " + m_scratch.errorString());
}

QString Runner::makeFolder(const QString& name) const {
    Q_ASSERT(!trouble());
    const QDir scratch(m_scratch.path());
    if (!scratch.mkdir(name) && QDir(scratch.filePath(name)).removeRecursively())
        scratch.mkdir(name);
    return scratch.filePath(name);
}

Run Runner::run(const Command& command, const QByteArray& input, Limits limits) {
    if (const auto why = trouble())
        return notStarted(*why);
    const QString folder = command.folder ? *command.folder : makeFolder("run");
    QStringList inputs{m_scratch.filePath("input")};
    if (command.files)
        inputs << folder + '/' + command.files->input;
    for (const QString& path : inputs) {
        if (const auto error = writeInPlace(path, input))
            return notStarted(path + ": " + error->detail);
    }
    const QString output = m_scratch.filePath("output");
    const QString errors = m_scratch.filePath("errors");
    const QString answer = command.files ? folder + '/' + command.files->output : output;
    const auto outcome =
        ask({{std::chrono::microseconds(limits.time).count(), qint64{limits.megabytes} << 20},
             forSystem(command.words),
             forSystem(command.environment),
             forSystem(folder),
             forSystem(inputs.front()),
             forSystem(output),
             forSystem(errors),
             forSystem(answer)});
    if (!outcome)
        return notStarted("lineup-warden: " + m_warden.errorString());
    if (outcome->end == warden::End::NotStarted)
        return notStarted(qt_error_string(static_cast<int>(outcome->code)));
    constexpr qint64 errorsKept = 16'384;
    const Run run{*outcome, endsOf(QFile::exists(answer) ? answer : output, warden::mostOutput / 2),
                  endsOf(errors, errorsKept)};
    // Some file systems write a file to the disk when it is emptied and filled again, which is slow.
    for (const QString& path : {inputs.front(), output, errors})
        QFile::remove(path);
    if (!command.folder && !QDir().rmdir(folder))
        QDir(folder).removeRecursively();
    return run;
}

std::optional<warden::Outcome> Runner::ask(const warden::Order& order) {
    constexpr int pollMilliseconds = 20;
    if (m_cancelled)
        return warden::Outcome{warden::End::Cancelled};
    if (m_warden.state() == QProcess::NotRunning)
        m_warden.start(wardenPath(), {});
    std::ostringstream text;
    text << order;
    m_warden.write(QByteArray::fromStdString(text.str()));
    while (!m_warden.canReadLine()) {
        if (m_warden.state() == QProcess::NotRunning)
            return std::nullopt;
        if (m_cancelled)
            m_warden.closeWriteChannel();
        m_warden.waitForReadyRead(pollMilliseconds);
    }
    warden::Outcome outcome;
    std::istringstream(m_warden.readLine().toStdString()) >> outcome;
    return outcome;
}

} // namespace lineup::app
