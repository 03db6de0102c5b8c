#include "benchmarks/measure.h"
#include "support/reference.h"
#include "support/user.h"

#include <lineup/internal/generate.h>

namespace lineup::test {
namespace {

void measureHighlights() {
    Generator generator(Kind::Highlights, 1);
    std::vector<Puzzle> grids;
    std::generate_n(std::back_inserter(grids), 10'000, [&] { return generator.next(); });
    int balance = 0;
    const auto microsecondsEach = [&](Answer (*answer)(const Puzzle&), int sign) {
        QList<double> times;
        for (int run = 0; run < 5; ++run) {
            times << millisecondsFor([&] {
                for (const Puzzle& grid : grids)
                    balance += sign * answer(grid).size();
            });
        }
        return median(times) * 1000 / static_cast<double>(grids.size());
    };
    const double naive = microsecondsEach(reference::answer, 1);
    report("Naive reference, one highlight set", naive, "the core", microsecondsEach(solve, -1), "us");
    if (balance != 0)
        qFatal("The core and the reference disagree");
}

double runOn(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    return millisecondsFor([&] {
        process.start(program, arguments);
        if (!process.waitForFinished() || process.exitCode() != 0)
            qFatal("%s failed", qPrintable(program));
    });
}

void measureFile() {
    Random random(1);
    const std::vector<Dice> views = reference::everyView();
    std::string text;
    for (int i = 0; i < 200'000; ++i) {
        const std::array<Puzzle, 3> kinds{nearlyPath(random), nearlyHighlights(random), random.pick(views)};
        text += toText(kinds.at(i % 3)) + "---\n";
    }
    const QTemporaryDir folder;
    const QString file = writeFile(folder.filePath("puzzles.txt"), QByteArray::fromStdString(text));
    QList<double> own;
    QList<double> words;
    for (int run = 0; run < 11; ++run) {
        own << runOn(built("lineup-cli"), {"solve", file});
        words << runOn("wc", {"-w", file});
    }
    report("solve, 200,000 puzzles", median(own), "wc -w", median(words), "ms");
}

} // namespace

void measureSolving() {
    measureHighlights();
    measureFile();
}

} // namespace lineup::test
