#include "gui/application/application.h"
#include "gui/application/stop_signals.h"
#include "io/terminal.h"
#include "presentation/text.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QStandardPaths>

#include <cstdio>
#include <cstdlib>

namespace lineup::app {
namespace {

void printTo(std::FILE* stream, const QString& text) {
    writeUtf8(stream, (escaped(text, u"\t\n") + '\n').toStdString());
}

/// The files to open or, after --help, --version or bad usage, the exit status.
std::variant<QStringList, int> parseArguments() {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Lineup says which chess pieces or dice collectors fit a puzzle."));
    parser.addOption({{"h", "help"}, Text::tr("Show this help.")});
    parser.addOption({{"v", "version"}, Text::tr("Show the version.")});
    parser.addPositionalArgument("FILE", Text::tr("A puzzle or a collection to open."), "[FILE...]");
    if (!parser.parse(QCoreApplication::arguments())) {
        printTo(stderr, "lineup: " + parser.errorText());
        return 2;
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        printTo(stdout, parser.isSet("help") ? parser.helpText().trimmed() : "lineup " LINEUP_VERSION);
        return 0;
    }
    QStringList files;
    for (const QString& word : parser.positionalArguments())
        files << QFileInfo(word).absoluteFilePath();
    return files;
}

bool needsNoDisplay(std::string_view word) {
    return word == "--help" || word == "-h" || word == "--version" || word == "-v";
}

/// Qt aborts if it cannot reach a display. While it starts, this turns that into advice.
void explainFailedStart(QtMsgType type, const QMessageLogContext&, const QString& message) {
    if (type == QtWarningMsg || type == QtCriticalMsg)
        printTo(stderr, message);
    if (type != QtFatalMsg)
        return;
    useLanguage(Language::System);
    const QString advice =
        qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
            ? Text::tr(
                  "There is no display to open the window on. This command needs none: lineup-cli solve FILE")
            : Text::tr(
                  "The window cannot be opened on Wayland. Is Qt’s plugin for it installed? Debian calls it qt6-wayland.");
    printTo(stderr, "lineup: " + advice);
    std::_Exit(1);
}

} // namespace
} // namespace lineup::app

int main(int argc, char** argv) {
    using namespace lineup::app;
    QCoreApplication::setApplicationName("lineup");
    QGuiApplication::setDesktopFileName("org.lineup.Lineup");
    if (std::any_of(argv + 1, argv + argc, needsNoDisplay)) {
        const QCoreApplication console(argc, argv);
        useLanguage(Language::System);
        if (const auto parsed = parseArguments(); std::holds_alternative<int>(parsed))
            return std::get<int>(parsed);
    }

    qInstallMessageHandler(explainFailedStart);
    const QApplication application(argc, argv);
    qInstallMessageHandler(nullptr);

    const auto parsed = parseArguments();
    if (const int* status = std::get_if<int>(&parsed))
        return *status;
    Application program(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
                        QRandomGenerator::global()->generate64());
    exitOnStopSignals();
    // When the display goes away, as at a logout, Qt calls exit(). That destroys `thread_local` objects
    // before statics, so Qt is still usable for saving when this guard runs.
    thread_local Application* running = nullptr;
    thread_local const auto saveOnExit = qScopeGuard([] {
        if (running)
            running->shutDown();
    });
    const QScopedValueRollback whileRunning(running, &program);
    return program.start(std::get<QStringList>(parsed)) ? QApplication::exec() : 0;
}
