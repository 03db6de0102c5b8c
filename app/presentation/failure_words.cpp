#include "presentation/failure_words.h"

#include "io/decoder.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

#include <lineup/internal/candidates.h>
#include <lineup/internal/validate.h>

#include <QRegularExpression>

namespace lineup::app {
namespace {

struct CrashWords {
    QString what;
    QString advice{};
};

CrashWords badAccess() {
    return {
        Text::tr("a bad memory access"),
        Text::tr("The usual causes are an index outside an array, a null pointer and endless recursion.")};
}

CrashWords wordsFor(const ProcessResult& process) {
    switch (process.end) {
    case supervisor::End::BadAccess: return badAccess();
    case supervisor::End::BadArithmetic: return {Text::tr("a division by zero")};
    case supervisor::End::BadInstruction:
        return {Text::tr("an illegal instruction"),
                Text::tr("The usual cause is a function that ends without returning its value.")};
    case supervisor::End::Aborted:
        return {Text::tr("it stopped itself"),
                Text::tr("The usual causes are a failed assertion and an exception that nothing caught.")};
    case supervisor::End::Exited:
        return {Text::tr("it ended with exit status %1, and not 0").arg(process.code)};
    default: break;
    }
    // Windows' codes can be looked up only in hexadecimal.
    constexpr int largestSignal = 255;
    const QString code = process.code > largestSignal ? "0x" + QString::number(process.code, 16).toUpper()
                                                      : QString::number(process.code);
    return {Text::tr("the system stopped it, with code %1").arg(code)};
}

CrashWords crashWords(const TestRun& run) {
    using enum Diagnosis::Cause;
    const auto* path = std::get_if<Path>(&run.puzzle);
    switch (run.diagnosis.cause) {
    case DeepRecursion: return {Text::tr("the recursion goes too deep")};
    case MissingFile:
        return {Text::tr("it opens a file that is not there"),
                Text::tr("Read standard input, or input.txt with no folder in its name.")};
    case InputEnded: return {Text::tr("it reads past the end of the input")};
    case NotANumber: return {Text::tr("it reads a number where there is none")};
    case BadIndex:
        return {Text::tr("an index is out of range"),
                path && path->moveCount() == judgeMaxMoves
                    ? Text::tr("A path of 1,000 moves has 1,001 squares.")
                    : QString()};
    case BadAccess: return badAccess();
    case Overflow: return {Text::tr("a number is too large for its type")};
    case DivisionByZero: return {Text::tr("a division by zero")};
    case NoReturn: return {Text::tr("a function ends without returning its value")};
    case Undefined: return {Text::tr("it does something that the language leaves undefined")};
    case OutOfMemory:
    case Unknown: break;
    }
    const bool threw = run.process.end == supervisor::End::Exited && !run.diagnosis.quote.isEmpty();
    return threw ? CrashWords{run.diagnosis.quote} : wordsFor(run.process);
}

/// The likely cause of a malformed output. Empty if the output gives no sign of one.
QString formatAdvice(const TestRun& run) {
    static const QRegularExpression latin("[A-Za-z]");
    static const QRegularExpression cyrillic("\\p{Cyrillic}");
    const QString word = toQString(run.judgement.word);
    const QString output = decodeOutput(run.process.output);
    const Kind kind = kindOf(run.puzzle);
    if (word.contains(latin) && word.contains(cyrillic))
        return Text::tr("The letter %1 in it is Cyrillic. Type the name again in Latin letters.")
            .arg(inQuotes(cyrillic.match(word).captured().toStdString()));
    Answer named(kind);
    for (const int candidate : Answer::everyone(kind)) {
        const QString name = toQString(candidateNames(kind)[candidate]);
        if (word != name && name.section(' ', 0, 0).compare(word, Qt::CaseInsensitive) == 0)
            return Text::tr("Write it exactly as %1.").arg(judgeName(kind, candidate));
        if (output.contains(name))
            named.insert(candidate);
    }
    const bool stray = run.judgement.finding == Judgement::Finding::UnknownName ||
                       (run.judgement.finding == Judgement::Finding::NoCount && !word.isEmpty() &&
                        !candidateNamed(kind, run.judgement.word));
    if (stray && (named == solve(run.puzzle) || output.contains(QRegularExpression("[:=]"))))
        return Text::tr(
            "That looks like a prompt or a debug line. A judge reads all that is printed, so print only the answer.");
    return {};
}

} // namespace

QString judgeName(Kind kind, int candidate) {
    return inQuotes(candidateNames(kind)[candidate]);
}

QString describe(const Judgement& judgement, const Puzzle& puzzle) {
    using enum Judgement::Finding;
    const Kind kind = kindOf(puzzle);
    const int candidate = judgement.candidate.value_or(0);
    const QString word = inQuotes(judgement.word);
    switch (judgement.finding) {
    case Right: return Text::tr("The answer is right.");
    case MissingName:
        return Text::tr("%1 is missing from the answer. %2.")
            .arg(judgeName(kind, candidate), verdictLine(puzzle, candidate, true));
    case ExtraName:
        return Text::tr("%1 should not be in the answer. %2.")
            .arg(judgeName(kind, candidate), verdictLine(puzzle, candidate, false));
    case RepeatedName: return Text::tr("%1 is named twice.").arg(word);
    case WrongCount:
        return Text::tr("The count is %1, but the list has %n name(s).", nullptr, judgement.nameCount)
            .arg(word);
    case NoCount:
        return judgement.word.empty()
                   ? Text::tr("The output is empty, but it must start with the number of names.")
                   : Text::tr("The output must start with the number of names, not with %1.").arg(word);
    case UnknownName: break;
    }
    QStringList names;
    for (const std::string_view name : candidateNames(kind))
        names << toQString(name);
    return Text::tr("%1 is not one of the names: %2.").arg(word, names.join(", "));
}

QStringList explain(const TestRun& run, Limits limits) {
    QStringList paragraphs;
    if (run.process.end == supervisor::End::IdleTooLong) {
        paragraphs << Text::tr(
            "The program did not finish, and it was idle. Does it sleep, or wait for a key?");
    } else if (run.verdict == Verdict::TimeLimit) {
        paragraphs
            << Text::tr(
                   "The program did not finish within %1 of processor time. Look for a loop that never ends.")
                   .arg(inSeconds(limits.time));
    } else if (run.verdict == Verdict::MemoryLimit) {
        paragraphs
            << Text::tr(
                   "The program needed more than %1 MB. Look for a very large array, or for endless recursion.")
                   .arg(limits.megabytes);
    } else if (run.process.end == supervisor::End::OutputTooLarge) {
        paragraphs << Text::tr("The program printed more than 1 MiB and was stopped.");
    } else if (run.verdict == Verdict::Crash) {
        const auto [what, advice] = crashWords(run);
        paragraphs << (run.diagnosis.line > 0 ? atLine(run.diagnosis.line, what)
                                              : Text::tr("The program crashed: %1").arg(what)) +
                          '.'
                   << advice;
    } else {
        paragraphs << describe(run.judgement, run.puzzle);
        if (run.process.output.trimmed().isEmpty() && run.verdict == Verdict::WrongAnswer)
            paragraphs << Text::tr("The program printed nothing.");
        if (run.verdict == Verdict::Malformed)
            paragraphs << formatAdvice(run);
    }
    if (run.verdict != Verdict::Crash && run.diagnosis.line > 0)
        paragraphs << atLine(run.diagnosis.line, crashWords(run).what) + '.';
    if (run.checked)
        paragraphs << Text::tr(
            "The ordinary build passes, but only by luck. A build with checks found this.");
    paragraphs.removeAll(QString());
    return paragraphs;
}

QString summaryOf(const TestRun& run) {
    if (run.verdict == Verdict::Crash)
        return atLine(run.diagnosis.line, crashWords(run).what);
    if (run.verdict == Verdict::WrongAnswer)
        return (run.judgement.finding == Judgement::Finding::ExtraName ? Text::tr("says %1")
                                                                       : Text::tr("leaves out %1"))
            .arg(judgeName(kindOf(run.puzzle), run.judgement.candidate.value()));
    if (run.verdict == Verdict::Malformed && !run.judgement.word.empty())
        return Text::tr("prints %1").arg(inQuotes(run.judgement.word));
    return {};
}

QString atLine(int line, const QString& text) {
    return line > 0 ? Text::tr("Line %1: %2").arg(QString::number(line), text) : text;
}

} // namespace lineup::app
