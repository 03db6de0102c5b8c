#include "cli/command.h"
#include "cli/console.h"
#include "cli/json.h"
#include "io/reading.h"
#include "presentation/errors.h"
#include "presentation/language.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

#include <lineup/internal/stream.h>
#include <lineup/text/write.h>

namespace lineup::app {
namespace {

void printAnswer(const Puzzle& puzzle, bool explain) {
    const Answer fitting = solve(puzzle);
    print(toText(fitting));
    if (!explain)
        return;
    printLine('\n' + headline(puzzle, fitting));
    for (const int candidate : Answer::everyone(kindOf(puzzle)))
        printLine("  " + verdictLine(puzzle, candidate, fitting.contains(candidate)));
}

/// Answers one file after another. With `json`, an error gets a line of the output too.
struct Solver {
    std::optional<Kind> kind;
    bool explain = false;
    bool json = false;
    bool started = false;
    bool failed = false;

    void solveFile(const QString& path) {
        PuzzleStream stream({.required = kind}, [&](const Reading& reading) {
            take(path, reading);
            return true;
        });
        const auto error =
            streamText(path, [&](std::string_view text) { return stream.feed(text) && flushOutput(); });
        if (error)
            fail(path, {}, *error);
        else if (flushOutput())
            stream.finish();
    }

    void take(const QString& path, const Reading& reading) {
        if (reading.error) {
            fail(path, reading.error->where, *reading.error);
            if (reading.error->code == ReadError::Code::PathOrDice)
                printError(withLocation(path, reading.error->where,
                                        Text::tr("You can also choose with --kind path or --kind dice.")));
        } else if (json) {
            print(jsonLine(*reading.puzzle));
        } else {
            print(std::exchange(started, true) ? "---\n" : "");
            printAnswer(*reading.puzzle, explain);
        }
        for (const Notice& notice : reading.notices)
            printError(withLocation(path, notice.where, describe(notice, reading)));
    }

    void fail(const QString& path, const Excerpt& where, const auto& error) {
        failed = true;
        if (json)
            print(jsonLine(displayName(path), error));
        else if (std::exchange(started, true))
            print("---\n");
        printError(withLocation(path, where, describe(error)));
    }
};

} // namespace

int solveCommand(Arguments& arguments) {
    arguments.add("kind", Text::tr("Read only this kind: path, highlights or dice."), "KIND");
    arguments.add("explain", Text::tr("Give the reason for each candidate."));
    arguments.add("json", Text::tr("Print one line of JSON for each puzzle, with the proofs."));
    arguments.parse();
    Solver solver{arguments.kind(), arguments.isSet("explain"), arguments.isSet("json")};

    if (arguments.isSet("json"))
        useLanguage(Language::English);
    for (const QString& path : arguments.files())
        solver.solveFile(path);
    return solver.failed ? 1 : 0;
}

} // namespace lineup::app
