#include "judge/file_detection.h"

#include "io/reading.h"
#include "judge/test_run.h"

#include <QRegularExpression>

namespace lineup::app {
namespace {

/// The strings in a source or an executable that may name a file of input or output.
QStringList fileNamesIn(const QString& text) {
    // A string is delimited by quotes in a source, and by control bytes in an executable.
    static const QRegularExpression wholeName(
        R"((?<=["'`\x00-\x1f])(?:\./)?((?:[\w-]+/)*[\w-]+\.(?i:txt|dat|in|inp|out|ans|sol|res))(?=["'`\x00-\x1f]))");
    static const QRegularExpression suffixAlone(R"((["'`}]|%s)\.in["'`])");
    static const QRegularExpression quotedWord(R"(["'`]([\w-]+)["'`])");
    QStringList names;
    for (const auto& match : wholeName.globalMatch(text))
        names << match.captured(1);
    // With code such as `name + ".in"`, any quoted word may be the first half of the file's name.
    if (text.contains(suffixAlone)) {
        for (const auto& match : quotedWord.globalMatch(text))
            names << match.captured(1) + ".in";
    }
    // `wholeName` misses "input.txt" at the end of a longer string. "output.txt" suggests that name too.
    if (text.contains("input.txt") || text.contains("output.txt", Qt::CaseInsensitive))
        names << "input.txt";
    names.removeDuplicates();
    return names;
}

/// The files that a program may use in place of the standard streams, the likeliest first. Only running the
/// program confirms a guess.
QList<FileNames> guessFiles(const QByteArray& program) {
    constexpr qsizetype maxGuesses = 8;
    static const QRegularExpression outputName("(?i)out|ans|res|sol");
    const QStringList names = fileNamesIn(QString::fromLatin1(program));
    const QStringList outputs = names.filter(outputName);
    QList<FileNames> guesses;
    for (const QString& input : names) {
        QString output = input.endsWith(".in") ? input.chopped(2) + "out" : "output.txt";
        if (!outputs.isEmpty() && !outputs.contains(output))
            output = outputs.last();
        if (input != output)
            guesses << FileNames{.input = input, .output = output};
    }
    return guesses.mid(0, maxGuesses);
}

bool behaveAlike(const ProcessResult& a, const ProcessResult& b) {
    return a.end == b.end && a.code == b.code && a.output == b.output;
}

} // namespace

Program withDetectedFiles(const Program& program, const StressOptions& options, Runner& runner) {
    // A program that uses files runs in a fresh folder, so the paths in its command must be absolute.
    Program moved = program;
    QByteArray text;
    for (const QString& word : options.command) {
        const QFileInfo file(word);
        if (file.isFile()) {
            text += readBytes(word);
            std::ranges::replace(moved.command.words, word, file.absoluteFilePath());
        }
    }
    moved.command.folder = FreshFolder();
    const QList<FileNames> guesses = guessFiles(text);
    if (guesses.isEmpty())
        return program;

    const Puzzle sample = samples(options.kind).front();
    const TestRun without = runTest(sample, moved, runner);
    if (without.verdict == Verdict::Passed)
        return program;
    // If no guess makes the program pass, the first that changes its behaviour is taken.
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
