#include "judge/test_run.h"

#include "io/decoder.h"
#include "io/reading.h"
#include "judge/file_names.h"

#include <lineup/internal/generate.h>
#include <lineup/text/write.h>

namespace lineup::app {
namespace {

Verdict verdictOn(const TestRun& run) {
    using enum supervisor::End;
    if (run.process.end == TimedOut || run.process.end == IdleTooLong)
        return Verdict::TimeLimit;
    if (run.process.end == OutOfMemory || run.diagnosis.cause == Diagnosis::Cause::OutOfMemory)
        return Verdict::MemoryLimit;
    if (run.process.end == OutputTooLarge)
        return Verdict::Malformed;
    if (!run.process.succeeded())
        return Verdict::Crash;
    if (run.judgement.right())
        return Verdict::Passed;
    return run.judgement.malformed() ? Verdict::Malformed : Verdict::WrongAnswer;
}

bool behaveAlike(const ProcessResult& a, const ProcessResult& b) {
    return a.end == b.end && a.code == b.code && a.output == b.output;
}

} // namespace

TestRun runTest(const Puzzle& puzzle, const Program& program, Limits limits, Runner& runner) {
    TestRun run{.puzzle = puzzle,
                .process = runner.run(program.command, QByteArray::fromStdString(toText(puzzle)), limits)};
    run.judgement = judge(puzzle, run.process.output.toStdString());
    if (!run.process.succeeded()) {
        // Pascal reports its errors on standard output.
        run.diagnosis =
            diagnoseCrash(decodeOutput(run.process.errors + run.process.output), program.sourceName);
    }
    run.verdict = verdictOn(run);
    return run;
}

std::optional<TestRun> runCheckedTest(const Puzzle& puzzle, Program program, Limits limits, Runner& runner) {
    using enum Diagnosis::Cause;
    program.command.environment = {
        "ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:print_legend=0",
        "UBSAN_OPTIONS=print_stacktrace=1"};
    const Limits relaxed{(5 * limits.time) + std::chrono::seconds(2), (4 * limits.megabytes) + 512};
    TestRun run = runTest(puzzle, program, relaxed, runner);
    run.checked = true;
    const bool named = run.diagnosis.cause != Unknown && run.diagnosis.cause != DeepRecursion;
    if (run.verdict == Verdict::Passed || (run.verdict == Verdict::Crash && named))
        return run;
    return std::nullopt;
}

Program withDetectedFiles(const Program& program, const QStringList& words, Kind kind, Limits limits,
                          Runner& runner) {
    // A program that uses files runs in a fresh folder, so the paths in its command must be absolute.
    Program moved = program;
    QByteArray text;
    for (const QString& word : words) {
        if (const QFileInfo file(word); file.isFile()) {
            text += readBytes(word);
            std::ranges::replace(moved.command.words, word, file.absoluteFilePath());
        }
    }
    moved.command.folder.reset();
    const QList<FileNames> guesses = fileNamesIn(text);
    if (guesses.isEmpty())
        return program;

    const Puzzle sample = samples(kind).front();
    const TestRun without = runTest(sample, moved, limits, runner);
    if (without.verdict == Verdict::Passed)
        return program;
    std::optional<Program> affected;
    for (const FileNames& guess : guesses) {
        moved.command.files = guess;
        const TestRun with = runTest(sample, moved, limits, runner);
        if (with.verdict == Verdict::Passed)
            return moved;
        if (!affected && !behaveAlike(with.process, without.process))
            affected = moved;
    }
    return affected.value_or(program);
}

} // namespace lineup::app
