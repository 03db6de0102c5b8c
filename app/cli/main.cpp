#include "cli/command.h"
#include "cli/console.h"
#include "io/terminal.h"
#include "presentation/language.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

struct Subcommand {
    const char* name;
    const char* operands;
    const char* summary;
    int (*run)(Arguments&);
    int badUsageStatus = exitError;

    QString synopsis() const { return QString("lineup-cli %1 %2").arg(name, operands); }
};

constexpr int testlibFailStatus = 3;

constexpr std::array subcommands{
    Subcommand{.name = "solve",
               .operands = "[--kind KIND] [--explain] [--json] [FILE...]",
               .summary = QT_TRANSLATE_NOOP("Text", "Answer each puzzle in the files, or in standard input."),
               .run = solveCommand},
    Subcommand{.name = "generate",
               .operands = "--kind KIND [--count N] [--seed S] [--out DIR]",
               .summary = QT_TRANSLATE_NOOP("Text", "Make tests that meet the judge’s constraints."),
               .run = generateCommand},
    Subcommand{.name = "validate",
               .operands = "[--kind KIND] [FILE...]",
               .summary = QT_TRANSLATE_NOOP(
                   "Text", "Check test inputs against the judge’s exact format and constraints."),
               .run = validateCommand},
    Subcommand{.name = "check",
               .operands = "INPUT OUTPUT [ANSWER [REPORT [-appes]]]",
               .summary = QT_TRANSLATE_NOOP("Text", "Judge one output, as a testlib checker does."),
               .run = checkCommand,
               .badUsageStatus = testlibFailStatus},
    Subcommand{
        .name = "stress",
        .operands =
            "--kind KIND [--count N] [--seed S] [--extra FILE] [--time-limit SECONDS] [--memory-limit MB] [--save FILE] [--json] -- PROGRAM [ARG...]",
        .summary = QT_TRANSLATE_NOOP("Text", "Find a small puzzle that a program gets wrong."),
        .run = stressCommand},
    Subcommand{
        .name = "grade",
        .operands =
            "[--kind KIND [--tests DIR]] [--extra FILE] [--time-limit SECONDS] [--memory-limit MB] [--json] [--csv FILE] [--feedback DIR] PATH...",
        .summary =
            QT_TRANSLATE_NOOP("Text", "Give each pupil marks for the programs in the files and folders."),
        .run = gradeCommand},
    Subcommand{.name = "package",
               .operands = "--kind KIND --format icpc|testlib [--extra FILE] --out PATH",
               .summary = QT_TRANSLATE_NOOP("Text", "Write a whole problem, ready for a judge."),
               .run = packageCommand},
};

QString overview() {
    QString text = Text::tr("Lineup says which chess pieces or dice collectors fit a puzzle.") + "\n\n";
    for (const Subcommand& command : subcommands)
        text += "  " + command.synopsis() + "\n      " + Text::tr(command.summary) + '\n';
    return text + "  lineup-cli --version\n\n" +
           Text::tr("KIND is path, highlights or dice. Each command has its own --help.");
}

int runSubcommand(const Subcommand& command, const QStringList& words) {
    Arguments arguments(words, command.synopsis(), Text::tr(command.summary));
    try {
        return command.run(arguments);
    } catch (const UsageError& error) {
        arguments.printUsage(error);
        return arguments.isSet("help") ? exitSuccess : command.badUsageStatus;
    }
}

int dispatch(const QStringList& words) {
    const QString name = words.value(0);
    for (const Subcommand& command : subcommands) {
        if (name == command.name)
            return runSubcommand(command, words);
    }
    if (name == "--version" || name == "-v") {
        printLine("lineup-cli " LINEUP_VERSION);
        return exitSuccess;
    }
    if (name == "--help" || name == "-h") {
        printLine(overview());
        return exitSuccess;
    }
    if (!name.isEmpty())
        printError("lineup-cli: " + Text::tr("There is no command %1.").arg(inQuotes(name.toStdString())) +
                   '\n');
    printError(overview());
    return exitError;
}

} // namespace
} // namespace lineup::app

int main(int argc, char** argv) {
    using namespace lineup::app;
    const QCoreApplication application(argc, argv);
    openStreams();
    useLanguage(Language::System);
    const int status = dispatch(QCoreApplication::arguments().mid(1));
    if (flushOutput())
        return status;
    printError("lineup-cli: " + Text::tr("The output cannot be written: %1").arg(outputError()));
    return status == exitSuccess ? exitFailure : status;
}
