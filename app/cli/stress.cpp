#include "cli/command.h"
#include "cli/console.h"
#include "presentation/errors.h"
#include "presentation/hunt_words.h"
#include "presentation/text.h"

#include <lineup/text/write.h>

#include <csignal>

namespace lineup::app {
namespace {

std::atomic_bool interrupted = false;

/// The programs under test are out of the terminal's reach, so the hunt must live to stop them.
void catchInterrupts() {
    const auto note = [](int) { interrupted = true; };
    std::signal(SIGINT, note);
    std::signal(SIGTERM, note);
#ifdef SIGHUP
    std::signal(SIGHUP, note);
#endif
}

std::chrono::milliseconds timeLimit(Arguments& arguments) {
    constexpr double shortest = 0.001;
    constexpr double longest = 3600;
    if (!arguments.isSet("time-limit"))
        return HuntOptions().timeLimit;
    const double seconds = arguments.text("time-limit").replace(',', '.').toDouble();
    if (seconds >= shortest && seconds <= longest)
        return std::chrono::round<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
    arguments.refuse(Text::tr("--time-limit must be a number of seconds from 0.001 to 3600."));
    return {};
}

void printSection(const QString& heading, const QString& text) {
    printLine('\n' + heading);
    printLine(text.endsWith('\n') ? text.chopped(1) : text);
}

void report(const Failure& failure, const QString& savePath) {
    const QByteArray input = QByteArray::fromStdString(toText(failure.puzzle));
    printLine(headline(failure));
    printSection(Text::tr("Input:"), input);
    printSection(Text::tr("The program’s output:"), printable(failure.run.output));
    if (!failure.run.errors.isEmpty())
        printSection(Text::tr("The program’s error output:"), printable(failure.run.errors));
    printSection(Text::tr("Right answer:"), toQString(toText(solve(failure.puzzle))));
    printSection(Text::tr("Why:"), explain(failure).join('\n'));
    if (const auto error = savePath.isEmpty() ? std::nullopt : saveFile(savePath, input))
        complain(savePath + ": " + describe(*error));
}

} // namespace

int stressCommand(Arguments& arguments) {
    arguments.addKind(Text::tr("The puzzle: path, highlights or dice."));
    arguments.add("count", Text::tr("How many tests to run; 1000 by default."), "N");
    arguments.add("seed", Text::tr("The same seed gives the same puzzles; 1 by default."), "S");
    arguments.add("time-limit", Text::tr("The time for one test; 2 by default."), "SECONDS");
    arguments.add("save", Text::tr("Write the failing puzzle to this file."), "FILE");
    arguments.parse(true);
    const HuntOptions options{arguments.requiredKind(), arguments.operands(),
                              arguments.count(HuntOptions::defaultCount), arguments.seed(),
                              timeLimit(arguments)};
    const QString savePath = arguments.text("save");
    if (options.command.isEmpty())
        arguments.refuse(Text::tr("Name the program to test: a source file, an executable or a command."));
    if (const auto status = arguments.earlyExit())
        return *status;

    catchInterrupts();
    const HuntResult result =
        hunt(options, interrupted, [](HuntProgress progress) { showProgress(describe(progress)); });
    showProgress({});
    if (const auto* passed = std::get_if<Passed>(&result)) {
        printLine(describe(*passed));
        return 0;
    }
    if (const auto* failure = std::get_if<Failure>(&result)) {
        report(*failure, savePath);
        return 1;
    }
    if (const auto* failure = std::get_if<StartFailure>(&result)) {
        complain((describe(*failure) + '\n' + failure->detail).trimmed());
        return 2;
    }
    constexpr int stoppedBySignal = 128 + SIGINT;
    complain(Text::tr("The hunt was stopped."));
    return stoppedBySignal;
}

} // namespace lineup::app
