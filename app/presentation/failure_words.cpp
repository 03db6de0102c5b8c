#include "presentation/failure_words.h"

#include "io/reading.h"
#include "presentation/language.h"
#include "presentation/text.h"
#include "presentation/verdicts.h"

#include <lineup/internal/candidates.h>
#include <lineup/internal/validate.h>

#include <QRegularExpression>

namespace lineup::app {
namespace {

/// The name as a judge spells it, in quotes.
QString judgeName(Kind kind, int candidate) {
    return inQuotes(candidateNames(kind)[candidate]);
}

/// The cause (0) or the advice (1) of a diagnosis, in the language in use.
QString sentenceOf(const Diagnosis& diagnosis, int which) {
    return diagnosis.advice[languageCode()][which].toString().replace("%1", diagnosis.detail);
}

/// The likely cause of a malformed output. Empty if the output gives no sign of one.
QString formatAdvice(const TestRun& run) {
    static const QRegularExpression latin("[A-Za-z]");
    static const QRegularExpression cyrillic("\\p{Cyrillic}");
    static const QRegularExpression dots(R"(\. ?\. ?\.)");
    const QString word = toQString(run.judgement.word);
    const QString output = decodeOutput(run.process.output);
    const Kind kind = kindOf(run.puzzle);
    if (word.contains(latin) && word.contains(cyrillic))
        return Text::tr("The letter %1 in it is Cyrillic. Type the name again in Latin letters.")
            .arg(inQuotes(cyrillic.match(word).captured().toStdString()));
    // On Windows, pause prints a sentence in the system's language that ends with three dots.
    if (output.contains(dots) && run.source.bytes.toLower().contains(R"("pause")"))
        return Text::tr("Remove system(\"pause\"). A judge reads what it prints as part of the answer.");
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

QStringList explain(const QString& verdict, const Diagnosis& diagnosis) {
    const QString place =
        diagnosis.line > 0 ? Text::tr("%1 on line %2").arg(verdict).arg(diagnosis.line) : verdict;
    return {diagnosis.advice.isEmpty() ? place : place + ": " + sentenceOf(diagnosis, 0),
            sentenceOf(diagnosis, 1)};
}

QStringList explain(const TestRun& run, Limits limits) {
    const auto* path = std::get_if<Path>(&run.puzzle);
    QStringList paragraphs;
    if (run.process.end == supervisor::End::IdleTooLong) {
        paragraphs << Text::tr(
            "The program did not finish, and it was idle. Does it sleep, or wait for a key?");
    } else if (run.verdict == Verdict::TimeLimit) {
        paragraphs << Text::tr("The program did not finish within %1 of processor time.")
                          .arg(inSeconds(limits.time));
    } else if (run.verdict == Verdict::MemoryLimit) {
        paragraphs << Text::tr("The program needed more than %1 MB.").arg(limits.megabytes);
    } else if (run.process.end == supervisor::End::OutputTooLarge) {
        paragraphs << Text::tr("The program printed more than 1 MiB and was stopped.");
    } else if (run.process.end == supervisor::End::ErrorsTooLarge) {
        paragraphs << Text::tr("The program wrote more than 64 MiB of error output and was stopped.");
    } else if (run.process.end == supervisor::End::FilesTooLarge) {
        paragraphs << Text::tr("The program wrote more than 64 MiB to files and was stopped.");
    } else if (run.verdict == Verdict::Crash) {
        paragraphs << explain(Text::tr("Crash"), run.diagnosis);
        if (run.diagnosis.has("isBadIndex") && path && path->moveCount() == judgeMaxMoves)
            paragraphs << Text::tr("A path of 1,000 moves has 1,001 squares.");
    } else {
        paragraphs << describe(run.judgement, run.puzzle);
        if (run.process.output.trimmed().isEmpty() && run.verdict == Verdict::WrongAnswer)
            paragraphs << Text::tr("The program printed nothing.");
        if (run.verdict == Verdict::Malformed)
            paragraphs << formatAdvice(run);
    }
    if (run.verdict != Verdict::Crash && run.diagnosis.line > 0 && !run.diagnosis.advice.isEmpty())
        paragraphs << summaryOf(run.diagnosis) + '.';
    if (run.checked)
        paragraphs << Text::tr(
            "The ordinary build passes, but only by luck. A build with checks found this.");
    paragraphs.removeAll(QString());
    return paragraphs;
}

QString titleOf(const TestRun& run) {
    const bool extra = run.judgement.finding == Judgement::Finding::ExtraName;
    return (extra ? Text::tr("Wrong answer: your program also says %1")
                  : Text::tr("Wrong answer: your program leaves out %1"))
        .arg(judgeName(kindOf(run.puzzle), run.judgement.candidate.value()));
}

QString summaryOf(const TestRun& run) {
    if (run.verdict == Verdict::Crash)
        return summaryOf(run.diagnosis);
    if (run.verdict == Verdict::WrongAnswer)
        return (run.judgement.finding == Judgement::Finding::ExtraName ? Text::tr("says %1")
                                                                       : Text::tr("leaves out %1"))
            .arg(judgeName(kindOf(run.puzzle), run.judgement.candidate.value()));
    if (run.process.end == supervisor::End::FilesTooLarge)
        return Text::tr("writes more than 64 MiB to files");
    if (run.verdict == Verdict::Malformed && !run.judgement.word.empty())
        return Text::tr("prints %1").arg(inQuotes(run.judgement.word));
    return {};
}

QString summaryOf(const Diagnosis& diagnosis) {
    const QString cause = sentenceOf(diagnosis, 0);
    return diagnosis.line > 0 ? Text::tr("Line %1: %2").arg(QString::number(diagnosis.line), cause) : cause;
}

} // namespace lineup::app
