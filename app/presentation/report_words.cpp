#include "presentation/report_words.h"

#include "io/reading.h"
#include "judge/problem_guesser.h"
#include "presentation/failure_words.h"
#include "presentation/kinds.h"
#include "presentation/language.h"

namespace lineup::app {
namespace {

QString describe(const StartError& error, const QString& file) {
    using enum StartError::Cause;
    switch (error.cause) {
    case NotFound:
        if (file.contains(QChar::ReplacementCharacter))
            return Text::tr("The name %1 is not in UTF-8. Rename it, and run again.").arg(file);
        return Text::tr("There is no file or command called %1.").arg(file);
    case NotRunnable:
        return Text::tr("%1 is not a program. Give a source file, an executable or a command.").arg(file);
    case MissingTool:
        if (error.isDebianPackage)
            return Text::tr(
                       "%1 needs %2, which is not on the PATH. On Debian or Ubuntu, run: sudo apt install %3")
                .arg(file, error.detail, error.package);
        if (error.line > 0)
            return Text::
                tr("Line %1 of %2 needs another compiler than the one installed. Install %3, or rewrite such lines.")
                    .arg(QString::number(error.line), file, error.package);
        return Text::tr("%1 needs %2, which was not found. Install %3, and run again.")
            .arg(file, error.detail, error.package);
    case SystemError: break;
    }
    return Text::tr("%1 cannot be started: %2").arg(file, error.detail);
}

/// A blank line, the heading, and the text with a line end.
QString headedSection(const QString& heading, const QString& text) {
    return '\n' + heading + '\n' + (text.endsWith('\n') ? text : text + '\n');
}

} // namespace

QString describe(const TestProgress& progress) {
    using enum TestProgress::Phase;
    switch (progress.phase) {
    case Building: return Text::tr("Getting the program ready…");
    case Testing: return Text::tr("Testing: %1 of %2 done…").arg(progress.done).arg(progress.total);
    case Checking:
        if (progress.total == 0)
            return Text::tr("Right so far. Building it again to look for hidden errors…");
        return Text::tr("Right so far. Looking for hidden errors: %1 of %2…")
            .arg(progress.done)
            .arg(progress.total);
    case Grading: return Text::tr("Graded %1 of %2…").arg(progress.done).arg(progress.total);
    case Shrinking: break;
    }
    return Text::tr("Found a failure. Making it smaller…");
}

QString verdictOf(const Report& report) {
    if (!report.results())
        return report.compileError() ? Text::tr("Does not compile") : Text::tr("Did not start");
    return nameOf(report.verdict());
}

QString nameOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::WrongAnswer: return Text::tr("Wrong answer");
    case Verdict::Malformed: return Text::tr("Malformed output");
    case Verdict::Crash: return Text::tr("Crash");
    case Verdict::TimeLimit: return Text::tr("Time-out");
    case Verdict::MemoryLimit: return Text::tr("Too much memory");
    case Verdict::Passed: break;
    }
    return Text::tr("Passed");
}

Tone toneOf(const Report& report) {
    if (!report.passedAll())
        return Tone::Bad;
    return report.passedByLuck() ? Tone::Warning : Tone::Good;
}

QString nameOf(TestName test) {
    switch (test.group) {
    case TestName::Group::Sample: return Text::tr("sample %1").arg(test.number);
    case TestName::Group::Own: return Text::tr("yours %1").arg(test.number);
    case TestName::Group::Numbered: break;
    }
    return Text::tr("test %1").arg(test.number);
}

QString headline(const Report& report) {
    return report.verdict() == Verdict::Passed
               ? verdictOf(report)
               : Text::tr("%1 on %2").arg(verdictOf(report), nameOf(report.failure()->name));
}

QString tallyOf(const TestResults& results, int candidate) {
    int extra = 0;
    int missing = 0;
    for (const TestResult& test : results.tests) {
        if (!test.original.mistakes.contains(candidate))
            continue;
        if (test.original.judgement.given->contains(candidate))
            ++extra;
        else
            ++missing;
    }
    QStringList sentences;
    if (extra > 0)
        sentences << Text::tr("Extra in %n test(s).", nullptr, extra);
    if (missing > 0)
        sentences << Text::tr("Left out in %n test(s).", nullptr, missing);
    return sentences.join(' ');
}

QStringList explain(const Report& report) {
    if (const CompileError* error = report.compileError())
        return explain(Text::tr("Compile error"), error->diagnosis);
    if (const StartError* error = report.startError())
        return {describe(*error, report.file)};
    if (!report.failure())
        return {Text::tr("No failure in %n test(s). That does not prove the program correct.", nullptr,
                         report.passedCount())};
    return explanationOf(*report.failure(), report).paragraphs();
}

Explanation explanationOf(const TestResult& failure, const Report& report) {
    Explanation why = explanationOf(failure.run, report.options.limits);
    const bool needsGuess = failure.unpredictable && !failure.run.diagnosis.isProvedByChecks();
    if (needsGuess && failure.run.verdict == Verdict::TimeLimit)
        why.details << Text::tr(
            "The program is unpredictable: a second run finished in time. It is probably close to the limit.");
    else if (needsGuess)
        why.details << Text::tr(
            "The program is unpredictable: a second run on the same puzzle gave another result. The usual causes are an uninitialised variable, an index outside an array, random numbers, and the order of a set.");
    if (!failure.smallest)
        why.details << Text::tr("The puzzle was not simplified all the way, so a smaller one may fail too.");
    if (report.results()->gaveUp)
        why.details << Text::tr("It kept exceeding a limit, so the other tests were skipped.");
    return why;
}

QStringList fullExplanation(const Report& report) {
    return explain(report) + QStringList{noticeFor(report), compilerOutputOf(report)};
}

QString accountOfFailure(const Report& report) {
    const TestRun& run = report.failure()->run;
    QString account = headedSection(Text::tr("The program’s output:"), printable(run.process.output));
    if (!run.process.errors.isEmpty())
        account += headedSection(Text::tr("The program’s error output:"), printable(run.process.errors));
    account += headedSection(Text::tr("Right answer:"), judgeText(solve(run.puzzle)));
    account += headedSection(Text::tr("Why:"), explain(report).join('\n'));
    return account.chopped(1);
}

QString compilerOutputOf(const Report& report) {
    return report.compileError() ? printable(report.compileError()->output.trimmed().toUtf8()) : QString();
}

std::optional<Kind> likelyOtherKindOf(const Report& report) {
    const QByteArray& source = report.options.source.bytes;
    const bool hasTestsLeft = report.progress && report.progress->phase == TestProgress::Phase::Testing;
    if (!report.failure() || report.passedCount() > 0 || hasTestsLeft || source.contains('\0'))
        return std::nullopt;
    const std::optional<Kind> mentioned = kindMentionedIn(QString::fromUtf8(source));
    return mentioned == report.options.kind ? std::nullopt : mentioned;
}

QString describeOtherKind(Kind other) {
    return Text::tr("This program looks like a solution to another puzzle, %1")
        .arg(inQuotes(wordsFor(other).title.toStdString()));
}

QString noticeFor(const Report& report) {
    const TestResults* results = report.results();
    if (!results)
        return {};
    QStringList notices;
    if (results->files)
        notices << Text::tr(
                       "The program uses files, so it was tested with %1 and %2. Some judges forbid that.")
                       .arg(results->files->input, results->files->output);
    if (results->checksName && report.passedAll() && !report.passedByLuck()) {
        const QString sentence =
            results->passedChecks
                ? Text::tr("The extra checks (%1) found no hidden errors.")
                : Text::tr("The extra checks (%1) did not finish, so hidden errors may remain.");
        notices << sentence.arg(results->checksName->in(languageCode()));
    }
    return notices.join(' ');
}

qint64 millisecondsIn(supervisor::Usage usage) {
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::microseconds(usage.microseconds))
        .count();
}

qint64 megabytesIn(supervisor::Usage usage) {
    constexpr qint64 megabyte = 1 << 20;
    return (usage.bytes + megabyte - 1) / megabyte;
}

QString timeOf(supervisor::Usage usage) {
    return Text::tr("%1 ms").arg(millisecondsIn(usage));
}

QString memoryOf(supervisor::Usage usage) {
    return Text::tr("%1 MB").arg(megabytesIn(usage));
}

QString usageSummary(const TestResults& results) {
    return joinFilled({results.language, Text::tr("slowest run %1").arg(timeOf(results.peak)),
                       Text::tr("peak memory %1").arg(memoryOf(results.peak))});
}

QString printable(const QByteArray& bytes, qsizetype maxLines) {
    constexpr qsizetype maxLineLength = 400;
    QStringList lines = decodeOutput(bytes).split('\n');
    if (lines.size() > maxLines) {
        const qsizetype keptAtEachEnd = maxLines / 2;
        const int leftOut = static_cast<int>(lines.size() - (2 * keptAtEachEnd));
        const QStringList gap{Text::tr("… %n more line(s) …", nullptr, leftOut)};
        lines = lines.first(keptAtEachEnd) + gap + lines.last(keptAtEachEnd);
    }
    for (QString& line : lines) {
        if (line.size() > maxLineLength)
            line = line.first(maxLineLength) + u'…';
        line = escaped(line);
    }
    return lines.join('\n');
}

} // namespace lineup::app
