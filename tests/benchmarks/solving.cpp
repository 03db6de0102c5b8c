#include "benchmarks/measure.h"
#include "support/reference.h"
#include "support/user.h"

#include <lineup/internal/generate.h>

namespace lineup::test {
namespace {

struct Answering {
    double microsecondsEach = 0;
    int fitCount = 0; ///< Counted so that the compiler cannot leave the work out.
};

Answering timeAnswering(const std::vector<Puzzle>& puzzles, Answer (*answer)(const Puzzle&)) {
    QList<double> times;
    int fitCount = 0;
    for (int run = 0; run < 5; ++run) {
        times << millisecondsFor([&] {
            for (const Puzzle& puzzle : puzzles)
                fitCount += answer(puzzle).size();
        });
    }
    return {.microsecondsEach = median(times) * 1000 / static_cast<double>(puzzles.size()),
            .fitCount = fitCount};
}

void measureHighlights() {
    Generator generator(Kind::Highlights, 1);
    std::vector<Puzzle> grids;
    std::generate_n(std::back_inserter(grids), 10'000, [&] { return generator.next(); });
    const Answering naive = timeAnswering(grids, reference::answer);
    const Answering core = timeAnswering(grids, solve);
    report("Naive reference, one highlight set", naive.microsecondsEach, "the core", core.microsecondsEach,
           "us");
    if (naive.fitCount != core.fitCount)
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
