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
    int badUsageStatus = 2;

    QString synopsis() const { return QString("lineup-cli %1 %2").arg(name, operands); }
};

constexpr std::array subcommands{
    Subcommand{"solve", "[--kind KIND] [--explain] [--json] [FILE...]",
               QT_TRANSLATE_NOOP("Text", "Answer each puzzle in the files, or in standard input."),
               solveCommand},
    Subcommand{"generate", "--kind KIND [--count N] [--seed S] [--out DIR]",
               QT_TRANSLATE_NOOP("Text", "Make tests that meet the judge’s constraints."), generateCommand},
    Subcommand{
        "validate", "[--kind KIND] [FILE...]",
        QT_TRANSLATE_NOOP("Text", "Check test inputs against the judge’s exact format and constraints."),
        validateCommand},
    Subcommand{"check", "INPUT OUTPUT [ANSWER [REPORT [-appes]]]",
               QT_TRANSLATE_NOOP("Text", "Judge one output, as a testlib checker does."), checkCommand, 3},
    Subcommand{
        "stress",
        "--kind KIND [--count N] [--seed S] [--extra FILE] [--time-limit SECONDS] [--memory-limit MB] [--save FILE] [--json] -- PROGRAM [ARG...]",
        QT_TRANSLATE_NOOP("Text", "Find a small puzzle that a program gets wrong."), stressCommand},
    Subcommand{
        "grade",
        "[--kind KIND [--tests DIR]] [--extra FILE] [--time-limit SECONDS] [--memory-limit MB] [--json] [--csv FILE] [--feedback DIR] PATH...",
        QT_TRANSLATE_NOOP("Text", "Give each pupil marks for the programs in the files and folders."),
        gradeCommand},
    Subcommand{"package", "--kind KIND --format icpc|testlib [--extra FILE] --out PATH",
               QT_TRANSLATE_NOOP("Text", "Write a whole problem, ready for a judge."), packageCommand},
};

QString overview() {
    QString text = Text::tr("Lineup says which chess pieces or dice collectors fit a puzzle.") + "\n\n";
    for (const Subcommand& command : subcommands)
        text += "  " + command.synopsis() + "\n      " + Text::tr(command.summary) + '\n';
    return text + "  lineup-cli --version\n\n" +
           Text::tr("KIND is path, highlights or dice. Each command has its own --help.");
}

int dispatch(const QStringList& words) {
    const QString name = words.value(0);
    for (const Subcommand& command : subcommands) {
        if (name == command.name) {
            Arguments arguments(words, command.synopsis(), Text::tr(command.summary));
            try {
                return command.run(arguments);
            } catch (const UsageError& error) {
                arguments.printUsage(error);
                return arguments.isSet("help") ? 0 : command.badUsageStatus;
            }
        }
    }
    if (name == "--version" || name == "-v") {
        printLine("lineup-cli " LINEUP_VERSION);
        return 0;
    }
    if (name == "--help" || name == "-h") {
        printLine(overview());
        return 0;
    }
    if (!name.isEmpty())
        printError("lineup-cli: " + Text::tr("There is no command %1.").arg(inQuotes(name.toStdString())) +
                   '\n');
    printError(overview());
    return 2;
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
    return status == 0 ? 1 : status;
}
