#include "cli/command.h"
#include "cli/console.h"
#include "io/reading.h"
#include "io/writing.h"
#include "presentation/errors.h"
#include "presentation/failure_words.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

/// Reads a whole file, or says why it cannot.
std::optional<QString> load(const QString& path, std::string& text) {
    if (const auto error = streamText(path, appendTo(text, maxPuzzleBytes)))
        return describe(*error);
    if (text.size() > maxPuzzleBytes)
        return Text::tr("The file is larger than the limit of 1 MiB.");
    return std::nullopt;
}

// The exit statuses and message prefixes of testlib, which judging systems expect untranslated.
enum class Status : quint8 { Right = 0, Wrong = 1, Malformed = 2, JuryFault = 3 };
using enum Status;

struct CheckResult {
    Status status;
    QString message;
};

int printResult(const CheckResult& result) {
    constexpr std::array prefixes{"ok ", "wrong answer ", "wrong output format ", "FAIL "};
    printError(prefixes.at(static_cast<int>(result.status)) + result.message);
    return static_cast<int>(result.status);
}

/// testlib names this encoding. The text is all ASCII, so it is valid in any encoding.
QString asAppesXml(const CheckResult& result) {
    constexpr std::array outcomes{"accepted", "wrong-answer", "presentation-error", "fail"};
    QString text;
    for (const char32_t c : escaped(result.message, u"").toHtmlEscaped().toUcs4())
        text += c <= '~' ? QString(QChar(c)) : QString("&#%1;").arg(static_cast<uint>(c));
    return QString("<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"%1\">%2</result>\n")
        .arg(outcomes.at(static_cast<int>(result.status)), text);
}

CheckResult checkFiles(const QStringList& files) {
    std::string input;
    if (const auto problem = load(files[0], input))
        return {JuryFault, files[0] + ": " + *problem};
    const Reading reading = read(input);
    if (reading.error)
        return {JuryFault, withLocation(files[0], reading.error->where, describe(*reading.error))};
    const Puzzle& puzzle = *reading.puzzle;

    if (files.size() > 2) {
        std::string answer;
        if (const auto problem = load(files[2], answer))
            return {JuryFault, files[2] + ": " + *problem};
        if (const Judgement jury = judge(puzzle, answer); !jury.right())
            return {JuryFault, files[2] + ": " + describe(jury, puzzle)};
    }

    std::string output;
    if (const auto problem = load(files[1], output))
        return {Malformed, files[1] + ": " + *problem};
    const Judgement judgement = judge(puzzle, output);
    const Status ifWrong = judgement.malformed() ? Malformed : Wrong;
    return {judgement.right() ? Right : ifWrong, describe(judgement, puzzle)};
}

} // namespace

int checkCommand(Arguments& arguments) {
    const bool appes = arguments.takeWord("-appes");
    arguments.addIgnored({"testset", "group"});
    arguments.parse();
    const QStringList files = arguments.operands();
    if (files.size() < (appes ? 4 : 2) || files.size() > 4)
        throw UsageError{
            Text::tr("Give the input, the program’s output and, if you like, the jury’s answer.")};

    const CheckResult result = checkFiles(files);
    if (files.size() == 4) {
        // Written in place: a judge may name a device, or a file that it holds open.
        const QByteArray text = (appes ? asAppesXml(result) : result.message).toUtf8();
        if (const auto error = writeInPlace(files[3], text))
            return printResult({JuryFault, files[3] + ": " + describe(*error)});
    }
    return printResult(result);
}

} // namespace lineup::app
