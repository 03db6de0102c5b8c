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

void printExplanation(const Puzzle& puzzle, const Answer& fitting) {
    printLine('\n' + headline(puzzle, fitting));
    for (const int candidate : Answer::everyone(kindOf(puzzle)))
        printLine("  " + verdictLine(puzzle, candidate, fitting.contains(candidate)));
}

struct SolveOptions {
    std::optional<Kind> kind;
    bool explain = false;
    bool json = false; ///< With JSON, each error is a line of the output too.
};

/// Answers one file after another.
class Solver {
public:
    explicit Solver(SolveOptions options) : m_options(options) {}

    bool hasFailed() const { return m_hasFailed; }

    void solveFile(const QString& path) {
        PuzzleStream stream({.required = m_options.kind}, [&](const Reading& reading) {
            printReading(path, reading);
            return true;
        });
        // Flushing after each chunk answers a pipe at once, and stops the reading if the output is closed.
        const auto error =
            streamText(path, [&](std::string_view text) { return stream.feed(text) && flushOutput(); });
        if (error)
            fail(path, {}, *error);
        else if (flushOutput())
            stream.finish();
    }

private:
    void printReading(const QString& path, const Reading& reading) {
        if (reading.error) {
            fail(path, reading.error->where, *reading.error);
            if (reading.error->code == ReadError::Code::PathOrDice)
                printError(withLocation(path, reading.error->where,
                                        Text::tr("You can also choose with --kind path or --kind dice.")));
        } else if (m_options.json) {
            print(jsonLine(*reading.puzzle));
        } else {
            printAnswer(*reading.puzzle);
        }
        for (const Notice& notice : reading.notices)
            printError(withLocation(path, notice.where, describe(notice, reading)));
    }

    void printAnswer(const Puzzle& puzzle) {
        const Answer fitting = solve(puzzle);
        startAnswer();
        print(toText(fitting));
        if (m_options.explain)
            printExplanation(puzzle, fitting);
    }

    /// A bad puzzle gets an empty answer, so that the others keep their places.
    void fail(const QString& path, const Excerpt& where, const auto& error) {
        m_hasFailed = true;
        if (m_options.json)
            print(jsonLine(displayName(path), error));
        else
            startAnswer();
        printError(withLocation(path, where, describe(error)));
    }

    void startAnswer() {
        if (m_hasAnswered)
            print("---\n");
        m_hasAnswered = true;
    }

    SolveOptions m_options;
    bool m_hasAnswered = false;
    bool m_hasFailed = false;
};

} // namespace

int solveCommand(Arguments& arguments) {
    arguments.add("kind", Text::tr("Read only this kind: path, highlights or dice."), "KIND");
    arguments.add("explain", Text::tr("Give the reason for each candidate."));
    arguments.add("json", Text::tr("Print one line of JSON for each puzzle, with the proofs."));
    arguments.parse();
    Solver solver(
        {.kind = arguments.kind(), .explain = arguments.isSet("explain"), .json = arguments.isSet("json")});

    if (arguments.isSet("json"))
        useLanguage(Language::English);
    for (const QString& path : arguments.files())
        solver.solveFile(path);
    return solver.hasFailed() ? exitFailure : exitSuccess;
}

} // namespace lineup::app
