#include "cli/command.h"
#include "cli/console.h"
#include "presentation/errors.h"
#include "presentation/failure_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

// The exit statuses and message prefixes of testlib, which judging systems expect untranslated.
enum Status : quint8 { Right = 0, Wrong = 1, Malformed = 2, JuryFault = 3 };

int conclude(Status status, const QString& message) {
    constexpr std::array prefixes{"ok ", "wrong answer ", "wrong output format ", "FAIL "};
    complain(prefixes.at(status) + message);
    return status;
}

/// Reads a whole file, or says why it cannot.
std::optional<QString> load(const QString& path, std::string& text) {
    if (const auto error = streamText(path, gatherInto(text, maxPuzzleBytes)))
        return describe(*error);
    if (text.size() > maxPuzzleBytes)
        return Text::tr("The file is larger than the limit of 1 MiB.");
    return std::nullopt;
}

} // namespace

int checkCommand(Arguments& arguments) {
    arguments.parse();
    const QStringList files = arguments.operands();
    if (files.size() != 2 && files.size() != 3)
        arguments.refuse(
            Text::tr("Give the input, the program’s output and, if you like, the jury’s answer."));
    if (const auto status = arguments.earlyExit(JuryFault))
        return *status;

    std::string input;
    if (const auto problem = load(files[0], input))
        return conclude(JuryFault, files[0] + ": " + *problem);
    const Reading reading = read(input);
    if (reading.error)
        return conclude(JuryFault, placed(files[0], reading.error->where, describe(*reading.error)));
    const Puzzle& puzzle = *reading.puzzle;

    if (files.size() == 3) {
        std::string answer;
        if (const auto problem = load(files[2], answer))
            return conclude(JuryFault, files[2] + ": " + *problem);
        if (const Judgement jury = judge(puzzle, answer); !jury.right())
            return conclude(JuryFault, files[2] + ": " + describe(jury, puzzle));
    }

    std::string output;
    if (const auto problem = load(files[1], output))
        return conclude(Malformed, files[1] + ": " + *problem);
    const Judgement judgement = judge(puzzle, output);
    if (judgement.right())
        return conclude(Right, describe(judgement, puzzle));
    return conclude(judgement.malformed() ? Malformed : Wrong, describe(judgement, puzzle));
}

} // namespace lineup::app
