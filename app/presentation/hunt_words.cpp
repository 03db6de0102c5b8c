#include "presentation/hunt_words.h"

#include "io/code_pages.h"
#include "presentation/failure_words.h"
#include "presentation/text.h"

#include <lineup/text/write.h>

namespace lineup::app {
namespace {

QString describe(const Obstacle& obstacle, const QString& file) {
    using enum Obstacle::Cause;
    switch (obstacle.cause) {
    case NotFound: return Text::tr("There is no file or command called %1.").arg(file);
    case NotRunnable:
        return Text::tr("%1 is not a program. Give a source file, an executable or a command.").arg(file);
    case NoTool:
        return Text::
            tr("%1 needs %2, which is not installed or not on the PATH. On Debian or Ubuntu, run: sudo apt install %3")
                .arg(file, obstacle.detail, obstacle.package);
    case CompileError: return Text::tr("%1 does not compile.").arg(file);
    case CannotStart: break;
    }
    return Text::tr("%1 cannot be started: %2").arg(file, obstacle.detail);
}

} // namespace

QString describe(const HuntProgress& progress) {
    using enum HuntProgress::Stage;
    switch (progress.stage) {
    case Preparing: return Text::tr("Getting the program ready…");
    case Testing: return Text::tr("Test %1 of %2…").arg(progress.done).arg(progress.total);
    case Checking:
        return progress.total == 0
                   ? Text::tr("Building it again, with checks…")
                   : Text::tr("With checks, test %1 of %2…").arg(progress.done).arg(progress.total);
    case Grading: return Text::tr("Graded %1 of %2…").arg(progress.done).arg(progress.total);
    case Shrinking: break;
    }
    return Text::tr("Found a failure. Making it smaller…");
}

QString nameOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Passed: return Text::tr("Passed");
    case Verdict::WrongAnswer: return Text::tr("Wrong answer");
    case Verdict::Malformed: return Text::tr("Malformed output");
    case Verdict::Crash: return Text::tr("Crash");
    case Verdict::TimeLimit: return Text::tr("Time-out");
    case Verdict::MemoryLimit: return Text::tr("Too much memory");
    case Verdict::CompileError: break;
    }
    return Text::tr("Does not compile");
}

QString headline(const Report& report) {
    if (report.cancelled)
        return Text::tr("Testing was stopped.");
    if (report.obstacle && report.obstacle->cause != Obstacle::Cause::CompileError)
        return Text::tr("Did not start");
    if (!report.failure() || report.total == 1)
        return nameOf(report.verdict());
    return Text::tr("%1 on test %2").arg(nameOf(report.verdict())).arg(report.test);
}

QStringList explain(const Report& report) {
    if (report.cancelled)
        return {};
    if (report.obstacle)
        return {describe(*report.obstacle, report.file)};
    if (!report.failure())
        return {Text::tr("No failure in %n test(s). That does not prove the program correct.", nullptr,
                         report.passed)};
    QStringList paragraphs = explain(*report.trial, report.limits);
    if (report.unpredictable)
        paragraphs
            << (report.verdict() == Verdict::TimeLimit
                    ? Text::tr(
                          "The program is unpredictable: run again, it was in time. It is probably close to the limit.")
                    : Text::tr(
                          "The program is unpredictable: run again on the same puzzle, it did something else. The usual causes are a variable with no starting value, an index outside an array, random numbers, and the order of a set."));
    if (!report.smallest)
        paragraphs << Text::tr("The puzzle was not shrunk all the way, so a smaller one may fail too.");
    if (report.gaveUp)
        paragraphs << Text::tr("It broke a limit three times, so the other tests were left out.");
    return paragraphs;
}

QString compilerOutputOf(const Report& report) {
    const bool refused = report.obstacle && report.obstacle->cause == Obstacle::Cause::CompileError;
    return refused ? printable(report.obstacle->detail.trimmed().toUtf8()) : QString();
}

QString noticeFor(const Report& report) {
    if (!report.files)
        return {};
    return Text::tr("The program uses files, so it was tested with %1 and %2. Some judges forbid that.")
        .arg(report.files->input, report.files->output);
}

qint64 millisecondsIn(warden::Usage usage) {
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::microseconds(usage.microseconds))
        .count();
}

qint64 megabytesIn(warden::Usage usage) {
    constexpr qint64 megabyte = 1 << 20;
    return (usage.bytes + megabyte - 1) / megabyte;
}

QString timeOf(warden::Usage usage) {
    return Text::tr("%1 ms").arg(millisecondsIn(usage));
}

QString memoryOf(warden::Usage usage) {
    return Text::tr("%1 MB").arg(megabytesIn(usage));
}

QString figuresOf(const Report& report) {
    QStringList parts{report.language, Text::tr("slowest run %1").arg(timeOf(report.most)),
                      Text::tr("peak memory %1").arg(memoryOf(report.most)),
                      report.checked ? Text::tr("clean with checks") : QString()};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString printable(const QByteArray& bytes, qsizetype mostLines) {
    constexpr qsizetype longestLine = 400;
    QStringList lines = linesToText(bytes).split('\n');
    if (lines.size() > mostLines) {
        const int left = static_cast<int>(lines.size() - (mostLines / 2 * 2));
        lines = lines.first(mostLines / 2)
                << Text::tr("… %n more line(s) …", nullptr, left) << lines.last(mostLines / 2);
    }
    for (QString& line : lines)
        line = escaped(line.size() > longestLine ? line.first(longestLine) + u'…' : line);
    return lines.join('\n');
}

QString errorOutputOf(const Trial& trial) {
    constexpr int reportLines = 6;
    const QString text = printable(trial.run.errors).trimmed();
    return trial.checked ? text.section('\n', 0, reportLines - 1) : text;
}

QString printable(const Puzzle& puzzle) {
    constexpr qsizetype mostLines = 16;
    return printable(QByteArray::fromStdString(toText(puzzle)).chopped(1), mostLines);
}

} // namespace lineup::app
