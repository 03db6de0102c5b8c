#include "judge/trial.h"

#include "io/code_pages.h"
#include "io/files.h"
#include "judge/file_names.h"

#include <lineup/internal/generate.h>
#include <lineup/text/write.h>

namespace lineup::app {
namespace {

Verdict verdictOn(const Trial& trial) {
    using enum warden::End;
    if (trial.run.end == TimedOut || trial.run.end == Waited)
        return Verdict::TimeLimit;
    if (trial.run.end == OutOfMemory || trial.diagnosis.cause == Diagnosis::Cause::OutOfMemory)
        return Verdict::MemoryLimit;
    if (trial.run.end == Flooded)
        return Verdict::Malformed;
    if (!trial.run.succeeded())
        return Verdict::Crash;
    if (trial.judgement.right())
        return Verdict::Passed;
    return trial.judgement.malformed() ? Verdict::Malformed : Verdict::WrongAnswer;
}

bool behaveAlike(const Run& a, const Run& b) {
    return a.end == b.end && a.code == b.code && a.output == b.output;
}

} // namespace

Trial tryOn(const Puzzle& puzzle, const Program& program, Limits limits, Runner& runner) {
    Trial trial{.puzzle = puzzle,
                .run = runner.run(program.command, QByteArray::fromStdString(toText(puzzle)), limits)};
    trial.judgement = judge(puzzle, linesToText(trial.run.output).toStdString());
    if (!trial.run.succeeded()) {
        // Pascal reports its errors on standard output.
        trial.diagnosis = diagnoseCrash(linesToText(trial.run.errors + trial.run.output), program.sourceName);
    }
    trial.verdict = verdictOn(trial);
    return trial;
}

std::optional<Trial> tryChecked(const Puzzle& puzzle, Program program, Limits limits, Runner& runner) {
    using enum Diagnosis::Cause;
    program.command.environment = {
        "ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:print_legend=0",
        "UBSAN_OPTIONS=print_stacktrace=1"};
    const Limits roomy{(5 * limits.time) + std::chrono::seconds(2), (4 * limits.megabytes) + 512};
    Trial trial = tryOn(puzzle, program, roomy, runner);
    trial.checked = true;
    const bool named = trial.diagnosis.cause != Unknown && trial.diagnosis.cause != DeepRecursion;
    if (trial.verdict == Verdict::Passed || (trial.verdict == Verdict::Crash && named))
        return trial;
    return std::nullopt;
}

Program withItsFiles(const Program& program, const QStringList& words, Kind kind, Limits limits,
                     Runner& runner) {
    // A command that uses files needs a folder of its own too, where its words must still name its files.
    Program moved = program;
    QByteArray text;
    for (const QString& word : words) {
        if (const QFileInfo file(word); file.isFile()) {
            text += startOf(word);
            std::ranges::replace(moved.command.words, word, file.absoluteFilePath());
        }
    }
    moved.command.folder.reset();
    const QList<FileNames> guesses = fileNamesIn(text);
    if (guesses.isEmpty())
        return program;

    const Puzzle sample = samples(kind).front();
    const Trial without = tryOn(sample, moved, limits, runner);
    if (without.verdict == Verdict::Passed)
        return program;
    std::optional<Program> affected;
    for (const FileNames& guess : guesses) {
        moved.command.files = guess;
        const Trial with = tryOn(sample, moved, limits, runner);
        if (with.verdict == Verdict::Passed)
            return moved;
        if (!affected && !behaveAlike(with.run, without.run))
            affected = moved;
    }
    return affected.value_or(program);
}

} // namespace lineup::app
