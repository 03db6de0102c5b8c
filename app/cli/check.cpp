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

/// What testlib calls a status.
struct StatusNames {
    const char* prefix;
    const char* xmlOutcome;
};

StatusNames testlibNamesOf(Status status) {
    switch (status) {
    case Right: return {.prefix = "ok ", .xmlOutcome = "accepted"};
    case Wrong: return {.prefix = "wrong answer ", .xmlOutcome = "wrong-answer"};
    case Malformed: return {.prefix = "wrong output format ", .xmlOutcome = "presentation-error"};
    case JuryFault: break;
    }
    return {.prefix = "FAIL ", .xmlOutcome = "fail"};
}

int printResult(const CheckResult& result) {
    printError(testlibNamesOf(result.status).prefix + result.message);
    return static_cast<int>(result.status);
}

/// testlib names this encoding. The text is all ASCII, so it is valid in any encoding.
QString asAppesXml(const CheckResult& result) {
    QString text;
    for (const char32_t c : escapedForOneLine(result.message).toHtmlEscaped().toUcs4())
        text += c <= '~' ? QString(QChar(c)) : QString("&#%1;").arg(static_cast<uint>(c));
    return QString("<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"%1\">%2</result>\n")
        .arg(testlibNamesOf(result.status).xmlOutcome, text);
}

CheckResult checkFiles(const QString& inputPath, const QString& outputPath,
                       const std::optional<QString>& answerPath) {
    std::string input;
    if (const auto problem = load(inputPath, input))
        return {JuryFault, inputPath + ": " + *problem};
    const Reading reading = read(input);
    if (reading.error)
        return {JuryFault, withLocation(inputPath, reading.error->where, describe(*reading.error))};
    const Puzzle& puzzle = *reading.puzzle;

    if (answerPath) {
        std::string answer;
        if (const auto problem = load(*answerPath, answer))
            return {JuryFault, *answerPath + ": " + *problem};
        const Judgement jury = judge(puzzle, answer);
        if (!jury.right())
            return {JuryFault, *answerPath + ": " + describe(jury, puzzle)};
    }

    std::string output;
    if (const auto problem = load(outputPath, output))
        return {Malformed, outputPath + ": " + *problem};
    const Judgement judgement = judge(puzzle, output);
    const QString message = describe(judgement, puzzle);
    if (judgement.right())
        return {Right, message};
    return {judgement.malformed() ? Malformed : Wrong, message};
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

    const auto answerPath = files.size() > 2 ? std::optional(files[2]) : std::nullopt;
    const CheckResult result = checkFiles(files[0], files[1], answerPath);
    if (files.size() == 4) {
        const QString& reportPath = files[3];
        // Written in place: a judge may name a device, or a file that it holds open.
        const QByteArray text = (appes ? asAppesXml(result) : result.message).toUtf8();
        if (const auto error = writeInPlace(reportPath, text))
            return printResult({JuryFault, reportPath + ": " + describe(*error)});
    }
    return printResult(result);
}

} // namespace lineup::app
