#include "cli/command.h"
#include "cli/console.h"
#include "cli/json.h"
#include "io/writing.h"
#include "judge/stress_test.h"
#include "presentation/errors.h"
#include "presentation/report_words.h"
#include "presentation/text.h"

#include <lineup/text/write.h>

namespace lineup::app {
namespace {

void printSection(const QString& heading, const QString& text) {
    printLine('\n' + heading);
    printLine(text.endsWith('\n') ? text.chopped(1) : text);
}

void printFailure(const Report& report) {
    const TestRun& failure = report.failure()->run;
    printLine(headline(report));
    printSection(Text::tr("Input:"), printable(failure.puzzle));
    printSection(Text::tr("The program’s output:"), printable(failure.process.output));
    if (!failure.process.errors.isEmpty())
        printSection(Text::tr("The program’s error output:"), printable(failure.process.errors));
    printSection(Text::tr("Right answer:"), judgeText(solve(failure.puzzle)));
    printSection(Text::tr("Why:"), explain(report).join('\n'));
    QString tally;
    for (const int candidate : Answer::everyone(report.options.kind)) {
        if (const QString counts = tallyOf(*report.results(), candidate); !counts.isEmpty())
            tally += toQString(candidateNames(report.options.kind)[candidate]) + ": " + counts + '\n';
    }
    if (!tally.isEmpty())
        printSection(Text::tr("All mistakes:"), tally);
}

/// What differs from run to run goes to standard error, so that a seed always gives the same output.
void printReport(const Report& report) {
    if (!report.results()) {
        printError((explain(report) << compilerOutputOf(report)).join('\n').trimmed());
        return;
    }
    if (report.failure())
        printFailure(report);
    else
        printLine(explain(report).join('\n'));
    printError((noticeFor(report) + '\n' + usageSummary(*report.results())).trimmed());
}

} // namespace

int stressCommand(Arguments& arguments) {
    arguments.addKind(Text::tr("The puzzle: path, highlights or dice."));
    arguments.add("count", Text::tr("How many tests to run; 1000 by default."), "N");
    arguments.add("seed", Text::tr("The same seed gives the same puzzles; 1 by default."), "S");
    arguments.addExtra();
    arguments.addLimits();
    arguments.add("save", Text::tr("Write the failing puzzle to this file."), "FILE");
    arguments.add("json", Text::tr("Print a line of JSON for each program."));
    arguments.parse(true);
    StressOptions options{arguments.requiredKind(), arguments.operands()};
    options.limits = arguments.limits(options.kind);
    options.own = arguments.extra(options.kind);
    const auto listed =
        static_cast<int>(options.samples.size() + options.own.size()) + Generator::designedCount;
    options.count = arguments.count(std::max(options.count, listed));
    options.seed = arguments.seed();
    const QString savePath = arguments.text("save");
    if (options.command.isEmpty())
        arguments.reject(Text::tr("Name the program to test: a source file, an executable or a command."));
    if (namesSeveralPrograms(options.command))
        arguments.reject(Text::tr("This command tests one program. For several, use: lineup-cli grade"));
    if (const auto status = arguments.earlyExit())
        return *status;

    const std::optional<Report> report = stressTest(
        options, catchInterrupts(), [](const Report& soFar) { showProgress(describe(*soFar.progress)); });
    showProgress({});
    if (!report)
        return interruptedStatus();
    if (arguments.isSet("json") && !report->startError())
        print(jsonLine(*report, false));
    else
        printReport(*report);
    if (!report->failure())
        return report->passedAll() ? 0 : 2;
    const QByteArray input = QByteArray::fromStdString(toText(report->failure()->run.puzzle));
    if (const auto error = savePath.isEmpty() ? std::nullopt : saveFile(savePath, input))
        printError(savePath + ": " + describe(*error));
    return 1;
}

} // namespace lineup::app
