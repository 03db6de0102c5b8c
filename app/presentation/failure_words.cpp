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

/// One text of the diagnosis's advice, in the language in use.
QString filledIn(const Bilingual& text, const Diagnosis& diagnosis) {
    return text.in(languageCode()).replace("%1", diagnosis.detail);
}

/// The candidate that a word such as "Rook" or "white" was probably meant to name.
std::optional<int> candidateMisspeltAs(Kind kind, const QString& word) {
    for (const int candidate : Answer::everyone(kind)) {
        const QString name = toQString(candidateNames(kind)[candidate]);
        const QString firstWord = name.section(' ', 0, 0);
        if (word != name && firstWord.compare(word, Qt::CaseInsensitive) == 0)
            return candidate;
    }
    return std::nullopt;
}

Answer candidatesMentionedIn(Kind kind, const QString& output) {
    Answer mentioned(kind);
    for (const int candidate : Answer::everyone(kind)) {
        if (output.contains(toQString(candidateNames(kind)[candidate])))
            mentioned.insert(candidate);
    }
    return mentioned;
}

/// Whether the output is malformed because of a word that is no part of any answer.
bool hasStrayWord(Kind kind, const Judgement& judgement) {
    if (judgement.finding == Judgement::Finding::NoCount)
        return !judgement.word.empty() && !candidateNamed(kind, judgement.word);
    return judgement.finding == Judgement::Finding::UnknownName;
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
    if (const auto candidate = candidateMisspeltAs(kind, word))
        return Text::tr("Write it exactly as %1.").arg(judgeName(kind, *candidate));
    const bool hasRightNames = candidatesMentionedIn(kind, output) == solve(run.puzzle);
    const bool hasLabel = output.contains(':') || output.contains('=');
    if (hasStrayWord(kind, run.judgement) && (hasRightNames || hasLabel))
        return Text::tr(
            "That looks like a prompt or a debug line. A judge reads all that is printed, so print only the answer, and read the input with no prompt.");
    return {};
}

/// Which limit the run exceeded, if it exceeded any.
std::optional<QString> describeExcess(const TestRun& run, Limits limits) {
    using enum supervisor::End;
    if (run.process.end == IdleTooLong)
        return Text::tr("The program did not finish, and it was idle. Does it sleep, or wait for a key?");
    if (run.verdict == Verdict::TimeLimit)
        return Text::tr("The program did not finish within %1 of processor time.")
            .arg(inSeconds(limits.time));
    if (run.verdict == Verdict::MemoryLimit)
        return Text::tr("The program needed more than %1 MB.").arg(limits.megabytes);
    if (run.process.end == OutputTooLarge)
        return Text::tr("The program printed more than 1 MiB and was stopped.");
    if (run.process.end == ErrorsTooLarge)
        return Text::tr("The program wrote more than 64 MiB of error output and was stopped.");
    if (run.process.end == FilesTooLarge)
        return Text::tr("The program wrote more than 64 MiB to files and was stopped.");
    return std::nullopt;
}

} // namespace

QString describe(const Judgement& judgement, const Puzzle& puzzle) {
    using enum Judgement::Finding;
    const Kind kind = kindOf(puzzle);
    const int candidate = judgement.candidate.value_or(0);
    const QString word = inQuotes(judgement.word);
    const bool fits = judgement.finding == MissingName;
    switch (judgement.finding) {
    case Right: return Text::tr("The answer is right.");
    case MissingName:
        return Text::tr("%1 is missing from the answer. %2.")
            .arg(judgeName(kind, candidate), verdictLine(puzzle, candidate, fits));
    case ExtraName:
        return Text::tr("%1 should not be in the answer. %2.")
            .arg(judgeName(kind, candidate), verdictLine(puzzle, candidate, fits));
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
    if (!diagnosis.advice)
        return {place, QString()};
    return {place + ": " + filledIn(diagnosis.advice->cause, diagnosis),
            filledIn(diagnosis.advice->remedy, diagnosis)};
}

QStringList Explanation::paragraphs() const {
    QStringList all = QStringList{knownCause, finding} + details;
    all.removeAll(QString());
    return all;
}

Explanation explanationOf(const TestRun& run, Limits limits) {
    const auto* path = std::get_if<Path>(&run.puzzle);
    Explanation why;
    if (const auto excess = describeExcess(run, limits)) {
        why.finding = *excess;
    } else if (run.verdict == Verdict::Crash) {
        why.details = explain(Text::tr("Crash"), run.diagnosis);
        why.finding = why.details.takeFirst();
        if (run.diagnosis.isBadIndex() && path && path->moveCount() == judgeMaxMoves)
            why.details << Text::tr("A path of 1,000 moves has 1,001 squares.");
    } else {
        why.finding = describe(run.judgement, run.puzzle);
        if (run.process.output.trimmed().isEmpty() && run.verdict == Verdict::WrongAnswer)
            why.details << Text::tr("The program printed nothing.");
        if (run.verdict == Verdict::Malformed)
            why.details << formatAdvice(run);
    }
    if (run.hasKnownCause()) {
        why.knownCause = summaryOf(run.diagnosis);
        why.details << filledIn(run.diagnosis.advice->remedy, run.diagnosis)
                    << Text::tr("Mend line %1 first. If the test still fails, there is a second mistake.")
                           .arg(run.diagnosis.line);
    }
    if (run.checked)
        why.details << Text::tr(
            "The ordinary build passes, but only by luck. A build with checks found this.");
    why.details.removeAll(QString());
    return why;
}

QString titleOf(const TestRun& run) {
    const QString name = judgeName(kindOf(run.puzzle), run.judgement.candidate.value());
    if (run.judgement.finding == Judgement::Finding::ExtraName)
        return Text::tr("Wrong answer: your program also says %1").arg(name);
    return Text::tr("Wrong answer: your program leaves out %1").arg(name);
}

QString summaryOf(const TestRun& run) {
    if (run.verdict == Verdict::Crash)
        return summaryOf(run.diagnosis);
    if (run.verdict == Verdict::WrongAnswer) {
        const QString name = judgeName(kindOf(run.puzzle), run.judgement.candidate.value());
        if (run.judgement.finding == Judgement::Finding::ExtraName)
            return Text::tr("wrongly says %1").arg(name);
        return Text::tr("leaves out %1").arg(name);
    }
    if (run.process.end == supervisor::End::FilesTooLarge)
        return Text::tr("writes more than 64 MiB to files");
    if (run.verdict == Verdict::Malformed && !run.judgement.word.empty())
        return Text::tr("prints %1").arg(inQuotes(run.judgement.word));
    return {};
}

QString causeIn(const Diagnosis& diagnosis) {
    return diagnosis.advice ? filledIn(diagnosis.advice->cause, diagnosis) : QString();
}

QString summaryOf(const Diagnosis& diagnosis) {
    const QString cause = causeIn(diagnosis);
    return diagnosis.line > 0 ? Text::tr("Line %1: %2").arg(QString::number(diagnosis.line), cause) : cause;
}

} // namespace lineup::app
