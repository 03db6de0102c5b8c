#include "cli/command.h"
#include "cli/console.h"
#include "cli/json.h"
#include "io/writing.h"
#include "judge/stress_test.h"
#include "presentation/report_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

void printFailure(const Report& report) {
    constexpr qsizetype maxLines = 16;
    const QString input = printable(judgeText(report.failure()->run.puzzle).chopped(1).toUtf8(), maxLines);
    printLine(headline(report) + "\n\n" + Text::tr("Input:") + '\n' + input);
    printLine(accountOfFailure(report));
    QString tally;
    for (const int candidate : Answer::everyone(report.options.kind)) {
        const QString counts = tallyOf(*report.results(), candidate);
        if (!counts.isEmpty())
            tally += toQString(candidateNames(report.options.kind)[candidate]) + ": " + counts + '\n';
    }
    if (!tally.isEmpty())
        printLine('\n' + Text::tr("All mistakes:") + '\n' + tally.chopped(1));
}

/// What differs from run to run goes to standard error, so that a seed always gives the same output.
void printReport(const Report& report) {
    if (!report.results()) {
        const QStringList paragraphs = explain(report) + QStringList{compilerOutputOf(report)};
        printError(paragraphs.join('\n').trimmed());
        return;
    }
    if (report.failure())
        printFailure(report);
    else
        printLine(explain(report).join('\n'));
    if (const std::optional<Kind> other = likelyOtherKindOf(report))
        printError(describeOtherKind(*other) + '.');
    printError((noticeFor(report) + '\n' + usageSummary(*report.results())).trimmed());
}

} // namespace

int stressCommand(Arguments& arguments) {
    arguments.add("kind", Text::tr("The puzzle: path, highlights or dice."), "KIND");
    arguments.add("count", Text::tr("How many tests to run; 1000 by default."), "N");
    arguments.add("seed", Text::tr("The same seed gives the same puzzles; 1 by default."), "S");
    arguments.addExtra();
    arguments.addLimits();
    arguments.add("save", Text::tr("Write the failing puzzle to this file."), "FILE");
    arguments.add("json", Text::tr("Print a line of JSON for each program."));
    arguments.endOptionsAtFirstOperand();
    arguments.parse();
    StressOptions options{.kind = arguments.requiredKind(), .command = arguments.operands()};
    options.limits = arguments.limits(options.kind);
    options.own = arguments.extra(options.kind);
    options.count = arguments.count(std::max(options.count, options.givenCount() + Generator::designedCount));
    options.seed = arguments.seed();
    const QString savePath = arguments.text("save");
    if (options.command.isEmpty())
        throw UsageError{Text::tr("Name the program to test: a source file, an executable or a command.")};
    if (namesSeveralPrograms(options.command))
        throw UsageError{Text::tr("This command tests one program. For several, use: lineup-cli grade")};

    const std::optional<Report> report = stressTest(
        options, catchInterrupts(), [](const Report& soFar) { showProgress(describe(*soFar.progress)); });
    showProgress({});
    if (!report)
        return interruptedStatus();
    if (arguments.isSet("json"))
        print(jsonLine(*report));
    if (!arguments.isSet("json") || report->startError())
        printReport(*report);
    if (!report->failure())
        return report->passedAll() ? exitSuccess : exitError;
    const QByteArray input = judgeText(report->failure()->run.puzzle).toUtf8();
    if (!savePath.isEmpty())
        reportIfFailed(savePath, saveFile(savePath, input));
    return exitFailure;
}

} // namespace lineup::app
