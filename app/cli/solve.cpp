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

class Solver {
public:
    Solver(std::optional<Kind> kind, bool explain, bool json)
        : m_kind(kind), m_explain(explain), m_json(json) {}

    void solveFile(const QString& path) {
        PuzzleStream stream({.required = m_kind}, [&](const Reading& reading) {
            take(path, reading);
            return true;
        });
        const auto error =
            streamText(path, [&](std::string_view text) { return stream.feed(text) && flushOutput(); });
        if (error) {
            startAnswer();
            fail(path, {}, *error);
        } else if (flushOutput()) {
            stream.finish();
        }
    }

    bool failed() const { return m_failed; }

private:
    void take(const QString& path, const Reading& reading) {
        startAnswer();
        if (reading.error) {
            fail(path, reading.error->where, *reading.error);
            if (reading.error->code == ReadError::Code::PathOrDice)
                printError(withLocation(path, reading.error->where,
                                        Text::tr("You can also choose with --kind path or --kind dice.")));
        } else if (m_json) {
            print(jsonLine(*reading.puzzle));
        } else {
            answer(*reading.puzzle);
        }
        for (const Notice& notice : reading.notices)
            printError(withLocation(path, notice.where, describe(notice, reading)));
    }

    void startAnswer() {
        if (std::exchange(m_started, true) && !m_json)
            print("---\n");
    }

    void answer(const Puzzle& puzzle) const {
        const Answer fitting = solve(puzzle);
        print(toText(fitting));
        if (!m_explain)
            return;
        printLine('\n' + headline(puzzle, fitting));
        for (const int candidate : Answer::everyone(kindOf(puzzle)))
            printLine("  " + verdictLine(puzzle, candidate, fitting.contains(candidate)));
    }

    template <typename Error>
    void fail(const QString& path, const Excerpt& where, const Error& error) {
        m_failed = true;
        if (m_json)
            print(jsonLine(displayName(path), error));
        printError(withLocation(path, where, describe(error)));
    }

    std::optional<Kind> m_kind;
    bool m_explain;
    bool m_json;
    bool m_started = false;
    bool m_failed = false;
};

} // namespace

int solveCommand(Arguments& arguments) {
    arguments.addKind(Text::tr("Read only this kind: path, highlights or dice."));
    arguments.add("explain", Text::tr("Give the reason for each candidate."));
    arguments.add("json", Text::tr("Print one line of JSON for each puzzle, with the proofs."));
    arguments.parse();
    Solver solver(arguments.kind(), arguments.isSet("explain"), arguments.isSet("json"));
    if (const auto status = arguments.earlyExit())
        return *status;

    if (arguments.isSet("json"))
        useLanguage(Language::English);
    for (const QString& path : arguments.files())
        solver.solveFile(path);
    return solver.failed() ? 1 : 0;
}

} // namespace lineup::app
