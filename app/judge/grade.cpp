#include "judge/grade.h"

#include "io/files.h"
#include "judge/languages.h"

#include <QThreadPool>

#include <mutex>

namespace lineup::app {
namespace {

/// On a memory stick every file counts as executable, so its first bytes have to say so too.
bool isExecutable(const QFileInfo& file) {
    const QByteArray start = startOf(file.filePath(), 4);
    return file.isExecutable() && (start == "\177ELF" || start.startsWith("MZ") || start.startsWith("#!") ||
                                   start == "\xCF\xFA\xED\xFE");
}

} // namespace

Roster rosterIn(const QStringList& paths) {
    Roster roster;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            roster.programs << Roster::Entry{path, path};
            continue;
        }
        const QStringList files = filesUnder(path);
        QSet<QString> sources;
        const auto stemOf = [](const QFileInfo& file) { return file.path() + '/' + file.completeBaseName(); };
        for (const QString& name : files) {
            if (const QFileInfo file(QDir(path), name); toolchainFor(file))
                sources << stemOf(file);
        }
        for (const QString& name : files) {
            const QFileInfo file(QDir(path), name);
            const QString shown = paths.size() == 1 ? name : file.filePath();
            if (toolchainFor(file) || (isExecutable(file) && !sources.contains(stemOf(file))))
                roster.programs << Roster::Entry{file.filePath(), shown};
            else
                roster.skipped << shown;
        }
    }
    return roster;
}

void grade(const GradeOptions& options, const std::atomic_bool& cancelled,
           const std::function<void(int, const Report&)>& take) {
    const int count = static_cast<int>(options.roster.programs.size());
    std::mutex mutex;
    QThreadPool pool;
    for (int place = 0; place < count; ++place) {
        pool.start([&, place] {
            if (cancelled)
                return;
            const Roster::Entry& program = options.roster.programs.at(place);
            Report report = hunt({.kind = options.kind,
                                  .command = {program.path},
                                  .limits = options.limits,
                                  .aim = HuntOptions::Aim::Score,
                                  .opening = options.tests,
                                  .count = static_cast<int>(options.tests.size()),
                                  .threads = std::max(1, pool.maxThreadCount() / count)},
                                 cancelled, [](HuntProgress) {});
            report.file = program.name;
            const std::scoped_lock lock(mutex);
            if (!report.cancelled)
                take(place, report);
        });
    }
    pool.waitForDone();
}

} // namespace lineup::app
