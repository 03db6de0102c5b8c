#include "judge/test_run.h"

#include "io/reading.h"

#include <lineup/internal/generate.h>
#include <lineup/text/write.h>

#include <QRegularExpression>

namespace lineup::app {
namespace {

/// How a run that gave no right answer ended, in the words of the advice.
QString endingOf(const ProcessResult& process, const Program& program) {
    // An exception in a thread leaves the exit status 0.
    static const QRegularExpression exception(
        R"((?m)^Exception in thread|^Traceback \(most|^thread .* panicked at|^\S*Exception\b.*\n\s+at )");
    using enum supervisor::End;
    switch (process.end) {
    case BadAccess: return "bad-access";
    case BadArithmetic: return "bad-arithmetic";
    case BadInstruction: return program.flags.contains("trap-on-error") ? "trap" : "bad-instruction";
    case Aborted: return "aborted";
    case Exited: break;
    // Windows' codes can be looked up only in hexadecimal.
    default:
        return QString::asprintf(process.code > UCHAR_MAX ? "killed 0x%llX" : "killed %lld",
                                 qint64{process.code});
    }
    const bool threw = process.code == 0 && decodeOutput(process.errors).contains(exception);
    return threw ? "exception" : "exit " + QString::number(process.code);
}

/// The verdict that needs no look at the messages, if there is one.
std::optional<Verdict> plainVerdict(const TestRun& run) {
    using enum supervisor::End;
    const supervisor::End end = run.process.end;
    if (end == TimedOut || end == IdleTooLong)
        return Verdict::TimeLimit;
    if (end == OutOfMemory)
        return Verdict::MemoryLimit;
    if (end == OutputTooLarge || end == ErrorsTooLarge || end == FilesTooLarge)
        return Verdict::Malformed;
    return run.process.succeeded() && run.judgement.right() ? std::optional(Verdict::Passed) : std::nullopt;
}

Verdict diagnosedVerdict(TestRun& run, const Program& program) {
    // Pascal reports its errors on standard output, with an address.
    const bool isPascalError = !run.process.succeeded() && run.process.output.contains(" at $0");
    QString messages = decodeOutput(run.process.errors + (isPascalError ? run.process.output : QByteArray()));
    if (!program.builtPath.isEmpty())
        messages.replace(QRegularExpression(R"([^\s"(]*)" + QRegularExpression::escape(program.builtPath)),
                         program.source.name());
    run.process.errors = messages.toUtf8();
    run.diagnosis = diagnose(endingOf(run.process, program), messages, program.source);
    if (!run.diagnosis.advice.isEmpty() || !run.process.succeeded())
        return run.diagnosis.has("isMemoryLimit") ? Verdict::MemoryLimit : Verdict::Crash;
    if (run.judgement.malformed())
        return Verdict::Malformed;
    run.mistakes = *run.judgement.given ^ solve(run.puzzle);
    return Verdict::WrongAnswer;
}

/// The files that a program may use in place of the standard streams, going by the strings in its source or
/// its executable. The likeliest come first. Only running it confirms one.
QList<FileNames> fileNamesIn(const QByteArray& program) {
    constexpr qsizetype maxGuesses = 8;
    // In a source a string has quotes around it, and in an executable control bytes.
    static const QRegularExpression whole(
        R"((?<=["'`\x00-\x1f])(?:\./)?((?:[\w-]+/)*[\w-]+\.(?i:txt|dat|in|inp|out|ans|sol|res))(?=["'`\x00-\x1f]))");
    static const QRegularExpression ending(R"((["'`}]|%s)\.in["'`])");
    static const QRegularExpression word(R"(["'`]([\w-]+)["'`])");
    static const QRegularExpression outputName("(?i)out|ans|res|sol");
    const QString text = QString::fromLatin1(program);
    QStringList names;
    for (const auto& match : whole.globalMatch(text))
        names << match.captured(1);
    // The name is put together as the program runs, so any word in quotes may be its first half.
    for (const auto& match : word.globalMatch(text.contains(ending) ? text : QString()))
        names << match.captured(1) + ".in";
    // The usual name may end a longer string, or be the only one that is missing.
    if (text.contains("input.txt") || text.contains("output.txt", Qt::CaseInsensitive))
        names << "input.txt";
    names.removeDuplicates();

    const QStringList outputs = names.filter(outputName);
    QList<FileNames> guesses;
    for (const QString& input : std::as_const(names)) {
        const QString twin = input.endsWith(".in") ? input.chopped(2) + "out" : "output.txt";
        const QString output = outputs.isEmpty() || outputs.contains(twin) ? twin : outputs.last();
        if (input != output)
            guesses << FileNames{input, output};
    }
    return guesses.mid(0, maxGuesses);
}

bool behaveAlike(const ProcessResult& a, const ProcessResult& b) {
    return a.end == b.end && a.code == b.code && a.output == b.output;
}

} // namespace

TestRun runTest(const Puzzle& puzzle, const Program& program, Runner& runner) {
    constexpr qsizetype outputKept = 65'536;
    TestRun run{.puzzle = puzzle,
                .source = program.source,
                .process =
                    runner.run(program.command, QByteArray::fromStdString(toText(puzzle)), program.limits)};
    run.judgement = judge(puzzle, run.process.output.toStdString());
    const auto verdict = plainVerdict(run);
    run.verdict = verdict ? *verdict : diagnosedVerdict(run, program);
    run.process.output = run.process.output.left(outputKept);
    return run;
}

std::optional<TestRun> runCheckedTest(const Puzzle& puzzle, const Program& program, Runner& runner) {
    TestRun run = runTest(puzzle, program, runner);
    run.checked = true;
    return run.verdict == Verdict::Passed || run.diagnosis.has("provedByChecks") ? std::optional(run)
                                                                                 : std::nullopt;
}

Program withDetectedFiles(const Program& program, const StressOptions& options, Runner& runner) {
    // A program that uses files runs in a fresh folder, so the paths in its command must be absolute.
    Program moved = program;
    QByteArray text;
    for (const QString& word : options.command) {
        if (const QFileInfo file(word); file.isFile()) {
            text += readBytes(word);
            std::ranges::replace(moved.command.words, word, file.absoluteFilePath());
        }
    }
    moved.command.folder.reset();
    const QList<FileNames> guesses = fileNamesIn(text);
    if (guesses.isEmpty())
        return program;

    const Puzzle sample = samples(options.kind).front();
    const TestRun without = runTest(sample, moved, runner);
    if (without.verdict == Verdict::Passed)
        return program;
    std::optional<Program> affected;
    for (const FileNames& guess : guesses) {
        moved.command.files = guess;
        const TestRun with = runTest(sample, moved, runner);
        if (with.verdict == Verdict::Passed)
            return moved;
        if (!affected && !behaveAlike(with.process, without.process))
            affected = moved;
    }
    return affected.value_or(program);
}

} // namespace lineup::app
