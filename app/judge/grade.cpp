#include "judge/grade.h"

#include "io/reading.h"

#include <QThreadPool>

#include <mutex>

namespace lineup::app {
namespace {

/// On a memory stick every file counts as executable, so this checks its first bytes too.
bool isExecutable(const QFileInfo& file) {
    const QByteArray start = readBytes(file.filePath(), 4);
    return file.isExecutable() && (start == "\177ELF" || start.startsWith("MZ") || start.startsWith("#!") ||
                                   start == "\xCF\xFA\xED\xFE");
}

} // namespace

Submissions findSubmissions(const QStringList& paths) {
    Submissions submissions;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            submissions.programs << Submission{path, path};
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
                submissions.programs << Submission{file.filePath(), shown};
            else
                submissions.skipped << shown;
        }
    }
    return submissions;
}

StressOptions gradingOptions(Kind kind, Limits limits) {
    return {.kind = kind,
            .limits = limits,
            .mode = RunMode::Score,
            .samples = {},
            .numbered = standardTests(kind)};
}

void grade(const QList<Submission>& programs, const StressOptions& tests, const CancelCheck& isCancelled,
           const std::function<void(int, const Report&)>& onGraded) {
    const int count = static_cast<int>(programs.size());
    std::mutex mutex;
    QThreadPool pool;
    for (int index = 0; index < count; ++index) {
        pool.start([&, index] {
            if (isCancelled())
                return;
            StressOptions options = tests;
            options.command = {programs[index].path};
            options.source = Source::in(options.command);
            options.count = static_cast<int>(tests.own.size() + tests.numbered.size());
            options.threads = std::max(1, pool.maxThreadCount() / count);
            auto report = stressTest(options, isCancelled, [](const Report&) {});
            if (!report)
                return;
            report->file = programs[index].name;
            const std::scoped_lock lock(mutex);
            onGraded(index, *report);
        });
    }
    pool.waitForDone();
}

} // namespace lineup::app
