#include "judge/grade.h"

#include "judge/stress_test.h"

#include <QThreadPool>

#include <mutex>

namespace lineup::app {
namespace {

/// A run gets 2 points for naming just the right candidates in any way, and 1 for an answer in the right
/// form. An empty answer tells nothing.
int pointsFor(const TestRun& run) {
    const Kind kind = kindOf(run.puzzle);
    const QString output = QString::fromUtf8(run.process.output);
    Answer named(kind);
    for (const int candidate : Answer::everyone(kind)) {
        if (output.contains(QString::fromUtf8(candidateNames(kind)[candidate]), Qt::CaseInsensitive))
            named.insert(candidate);
    }
    return named.empty() ? 0 : (named == solve(run.puzzle) ? 2 : 0) + (run.judgement.given ? 1 : 0);
}

/// The kind on whose samples the program gets the most points on average.
std::optional<Kind> kindSolvedBy(const Program& built, StressOptions options, Runner& runner) {
    constexpr double certain = 2;
    std::multimap<double, std::optional<Kind>, std::greater<>> ranking{{0, std::nullopt}};
    for (const Kind kind : allKinds) {
        options.kind = kind;
        const Program program = withDetectedFiles(built, options, runner);
        double points = 0;
        for (int exceeded = 0; const Puzzle& sample : samples(kind)) {
            const TestRun run = runTest(sample, program, runner);
            points += pointsFor(run);
            // Another problem's input can make a program hang.
            if (run.exceededLimit() && ++exceeded == 2)
                break;
        }
        if (ranking.emplace(points / static_cast<double>(samples(kind).size()), kind)->first > certain)
            break;
    }
    return ranking.count(ranking.begin()->first) == 1 ? ranking.begin()->second : std::nullopt;
}

/// `optionsFor` gives the options for testing this program on a kind.
Submission graded(Submission program, const std::function<StressOptions(Kind)>& optionsFor,
                  const CancelCheck& isCancelled) {
    Runner runner(isCancelled);
    StressOptions options = optionsFor(program.kind.value_or(allKinds.front()));
    BuildResult built = build(options, runner);
    if (auto* runnable = std::get_if<Program>(&built); runnable && !program.kind) {
        program.kind = kindSolvedBy(*runnable, options, runner);
        const Kind builtFor = options.kind;
        options = optionsFor(program.kind.value_or(builtFor));
        runnable->limits.time = options.limits.time;
        // A build defines this symbol only for the problems of that judge.
        if (options.kind != builtFor && options.source.bytes.contains("BOJ"))
            built = build(options, runner);
        // It gets no score, so one test is enough to give it a verdict.
        if (!program.kind)
            options.count = 1;
    }
    program.report = stressTest(options, isCancelled, [](const Report&) {}, built);
    if (program.report)
        program.report->file = program.name;
    return program;
}

} // namespace

StressOptions gradingOptions(Kind kind, Limits limits, std::vector<Puzzle> extra) {
    std::erase_if(extra, [kind](const Puzzle& puzzle) { return kindOf(puzzle) != kind; });
    return {.kind = kind,
            .limits = limits,
            .mode = RunMode::Score,
            .samples = {},
            .own = extra,
            .numbered = standardTests(kind)};
}

void grade(const QList<Submission>& programs, const PerKind<StressOptions>& tests,
           const CancelCheck& isCancelled, const std::function<void(int, const Submission&)>& onGraded) {
    const QTemporaryDir headers;
    const auto toGrade = static_cast<int>(std::ranges::count(programs, false, &Submission::isGraded));
    const auto optionsFor = [&](const Submission& program, Kind kind) {
        StressOptions options = tests[kind];
        options.command = {program.path};
        options.source = Source::in(options.command);
        options.count = options.givenCount();
        options.threads = std::max(1, options.threads / toGrade);
        options.headerFolder = headers.path();
        return options;
    };
    std::mutex mutex;
    QThreadPool pool;

    // Precompiling the header takes about as long as it saves on this many programs.
    constexpr int worthPrecompiling = 3;
    for (int headerUsers = 0; const Submission& program : programs) {
        if (!program.isGraded() && startsWithWholeLibrary(Source::in({program.path})) &&
            ++headerUsers == worthPrecompiling) {
            for (const bool checked : {false, true})
                pool.start(std::bind_front(precompileHeader, optionsFor(program, allKinds.front()), checked,
                                           isCancelled));
        }
    }
    for (int index = 0; index < programs.size(); ++index) {
        pool.start([&, index] {
            if (programs[index].isGraded() || isCancelled())
                return;
            const Submission program =
                graded(programs[index], std::bind_front(optionsFor, programs[index]), isCancelled);
            const std::scoped_lock lock(mutex);
            if (program.isGraded())
                onGraded(index, program);
        });
    }
    pool.waitForDone();
}

} // namespace lineup::app
