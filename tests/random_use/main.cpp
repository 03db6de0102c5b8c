// Uses Lineup at random, and checks it after every event. Each step is printed before it is taken.
//   random-user FOLDER STEPS SEED   chooses the steps
//   random-user FOLDER FILE         takes them from a file
// FOLDER must be empty. Nothing outside it is touched.
#include "random_use/chooser.h"
#include "random_use/home_folder.h"
#include "random_use/player.h"
#include "support/platform.h"

#include <QTimer>

#include <cstdio>

namespace lineup::test {
namespace {

/// Gives nothing once the run is over.
using StepSource = std::function<std::optional<Step>(const QMainWindow&)>;

StepSource randomSteps(int count, quint64 seed) {
    return [left = count, chooser = Chooser(seed)](const QMainWindow& window) mutable -> std::optional<Step> {
        if (left <= 0)
            return std::nullopt;
        --left;
        return chooser.next(window);
    };
}

StepSource stepsIn(const QString& path) {
    // The reason that a failure prints after its steps may have been copied too.
    QStringList lines =
        QString::fromUtf8(contentsOf(path)).section("FAILED", 0, 0).split('\n', Qt::SkipEmptyParts);
    if (lines.isEmpty())
        fail("There are no steps in " + path);
    return [lines](const QMainWindow&) mutable -> std::optional<Step> {
        if (lines.isEmpty())
            return std::nullopt;
        return Step::fromLine(lines.takeFirst().trimmed());
    };
}

/// Runs on a timer, so that it goes on inside the event loop of a dialog.
class Run {
public:
    explicit Run(StepSource steps) : m_steps(std::move(steps)) {
        QObject::connect(&m_timer, &QTimer::timeout, [this] { tick(); });
        m_timer.start(0);
    }

private:
    void tick() {
        // An event can post another, as for a new layout or a new window, so a few turns of the loop pass.
        constexpr int turnsToSettle = 3;
        // A pause sleeps between the ticks, to leave the processor to the background jobs.
        const bool isPausing = m_player.isWaiting() && !hasQueuedInput();
        m_timer.setInterval(std::chrono::milliseconds(isPausing ? 1 : 0));
        if (m_player.isWaiting()) {
            m_quietTurns = 0;
            return;
        }
        const bool changedWindows = m_player.manageWindows();
        m_quietTurns = changedWindows ? 0 : m_quietTurns + 1;
        if (m_quietTurns < turnsToSettle)
            return;
        m_quietTurns = 0;
        m_checks.afterEvent();
        if (m_player.isInStep())
            m_player.sendNextEvent();
        else
            beginNextStep();
    }

    void beginNextStep() {
        const std::optional<Step> step = m_steps(*m_user.window());
        if (!step) {
            m_timer.stop();
            std::puts("FINISHED");
            QCoreApplication::exit();
            return;
        }
        std::printf("%s\n", qUtf8Printable(step->toLine()));
        std::fflush(stdout);
        m_player.begin(*step);
    }

    StepSource m_steps;
    User m_user;
    Checks m_checks{m_user};
    Player m_player{m_user, m_checks};
    QTimer m_timer;
    int m_quietTurns = 0;
};

} // namespace
} // namespace lineup::test

int main(int argc, char** argv) {
    using namespace lineup::test;
    if (argc != 3 && argc != 4)
        fail("Usage: random-user FOLDER STEPS SEED, or random-user FOLDER FILE");
    const QByteArrayList arguments(argv, argv + argc);
    const StepSource steps = argc == 3 ? stepsIn(QFile::decodeName(arguments[2]))
                                       : randomSteps(arguments[2].toInt(), arguments[3].toULongLong());
    const QFileInfo folder(QFile::decodeName(arguments[1]));
    if (!folder.isDir() || !folder.isWritable() || !QDir(folder.filePath()).isEmpty())
        fail("FOLDER must be an empty folder that can be written to");
    moveInto(folder.canonicalFilePath(), QFileInfo(QFile::decodeName(arguments[0])).absolutePath());

    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    useKeyboardScheme(KeyboardScheme::X11);
    const Run run(steps);
    return QApplication::exec();
}
