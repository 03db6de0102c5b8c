#include "judge/grade.h"

#include "judge/file_detection.h"
#include "judge/stress_test.h"

#include <QThreadPool>

#include <mutex>

namespace lineup::app {
namespace {

constexpr int pointsForRightNames = 2; ///< For naming just the right candidates, in any form.
constexpr int pointsForRightForm = 1;

/// How strongly a run suggests that the program solves this kind of puzzle. An empty answer tells nothing.
int pointsFor(const TestRun& run) {
    const Kind kind = kindOf(run.puzzle);
    const QString output = QString::fromUtf8(run.process.output);
    Answer named(kind);
    for (const int candidate : Answer::everyone(kind)) {
        if (output.contains(QString::fromUtf8(candidateNames(kind)[candidate]), Qt::CaseInsensitive))
            named.insert(candidate);
    }
    if (named.empty())
        return 0;
    int points = 0;
    if (named == solve(run.puzzle))
        points += pointsForRightNames;
    if (run.judgement.given)
        points += pointsForRightForm;
    return points;
}

double averagePointsOnSamples(const Program& program, Kind kind, Runner& runner) {
    // Another problem's input can make a program hang.
    constexpr int maxRunsOverLimit = 2;
    const std::vector<Puzzle> puzzles = samples(kind);
    double points = 0;
    int runsOverLimit = 0;
    for (const Puzzle& sample : puzzles) {
        const TestRun run = runTest(sample, program, runner);
        points += pointsFor(run);
        if (run.exceededLimit())
            ++runsOverLimit;
        if (runsOverLimit == maxRunsOverLimit)
            break;
    }
    return points / static_cast<double>(puzzles.size());
}

/// The kind on whose samples the program gets the most points. Nothing if it gets none, or if kinds tie.
std::optional<Kind> kindSolvedBy(const Program& built, StressOptions options, Runner& runner) {
    std::vector<Kind> best;
    double bestPoints = 0;
    for (const Kind kind : allKinds) {
        options.kind = kind;
        const double points = averagePointsOnSamples(withDetectedFiles(built, options, runner), kind, runner);
        const bool isCertain = points > pointsForRightNames;
        if (isCertain)
            return kind;
        if (points > bestPoints) {
            best.assign(1, kind);
            bestPoints = points;
        } else if (points == bestPoints && points > 0) {
            best.push_back(kind);
        }
    }
    if (best.size() != 1)
        return std::nullopt;
    return best.front();
}

/// Makes the options for testing each program of one class.
struct ClassOptions {
    const PerKind<StressOptions>& tests;
    qsizetype ungradedCount = 0; ///< These programs share the threads.
    QString headerFolder;

    StressOptions forProgram(const Submission& program, Kind kind) const {
        StressOptions options = tests[kind];
        options.command = {program.path};
        options.source = Source::in(options.command);
        options.count = options.givenCount();
        options.threads = std::max(1, options.threads / static_cast<int>(ungradedCount));
        options.headerFolder = headerFolder;
        return options;
    }
};

Submission graded(Submission program, const ClassOptions& classOptions, const CancelCheck& isCancelled) {
    Runner runner(isCancelled);
    const Kind builtFor = program.kind.value_or(allKinds.front());
    StressOptions options = classOptions.forProgram(program, builtFor);
    BuildResult built = build(options, runner);
    auto* runnable = std::get_if<Program>(&built);
    if (runnable && !program.kind) {
        program.kind = kindSolvedBy(*runnable, options, runner);
        options = classOptions.forProgram(program, program.kind.value_or(builtFor));
        runnable->limits.time = options.limits.time;
        // A build defines this symbol only for the problems of that judge.
        if (options.kind != builtFor && options.source.bytes.contains("BOJ"))
            built = build(options, runner);
        // A program of no known kind gets no score, so one test is enough to give it a verdict.
        if (!program.kind)
            options.count = 1;
    }
    program.report = stressTest(options, isCancelled, [](const Report&) {}, built);
    if (program.report)
        program.report->file = program.name;
    return program;
}

/// Starts to precompile bits/stdc++.h, if enough of the programs include it.
void startPrecompiling(QThreadPool& pool, const QList<Submission>& programs, const ClassOptions& classOptions,
                       const CancelCheck& isCancelled) {
    // Precompiling the header takes about as long as it saves on this many programs.
    constexpr int worthPrecompiling = 3;
    QList<Submission> users;
    for (const Submission& program : programs) {
        if (!program.isGraded() && startsWithWholeLibrary(Source::in({program.path})))
            users << program;
    }
    if (users.size() < worthPrecompiling)
        return;
    const StressOptions options = classOptions.forProgram(users.at(worthPrecompiling - 1), allKinds.front());
    for (const BuildType type : {BuildType::Plain, BuildType::Checked})
        pool.start([options, type, isCancelled] { precompileHeader(options, type, isCancelled); });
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
    const ClassOptions classOptions{.tests = tests,
                                    .ungradedCount =
                                        std::ranges::count_if(programs, std::not_fn(&Submission::isGraded)),
                                    .headerFolder = headers.path()};
    std::mutex mutex;
    QThreadPool pool;
    startPrecompiling(pool, programs, classOptions, isCancelled);
    for (int index = 0; index < programs.size(); ++index) {
        pool.start([&, index] {
            if (programs[index].isGraded() || isCancelled())
                return;
            const Submission program = graded(programs[index], classOptions, isCancelled);
            const std::scoped_lock lock(mutex);
            if (program.isGraded())
                onGraded(index, program);
        });
    }
    pool.waitForDone();
}

} // namespace lineup::app
