#include "presentation/hunt_words.h"

#include "presentation/text.h"
#include "presentation/verdicts.h"

namespace lineup::app {
namespace {

QString judgeName(Kind kind, int candidate) {
    return inQuotes(candidateNames(kind)[candidate]);
}

QString whatHappened(const Failure& failure) {
    switch (failure.run.end) {
    case Run::End::TimedOut: return Text::tr("The program did not finish within the time limit.");
    case Run::End::Flooded: return Text::tr("The program printed more than 1 MiB and was stopped.");
    case Run::End::Killed:
        return Text::tr("The system stopped the program, with code %1.").arg(failure.run.code);
    default: break;
    }
    if (failure.run.code != 0)
        return Text::tr("The program ended with exit status %1.").arg(failure.run.code);
    return describe(failure.judgement, failure.puzzle);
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

QString describe(const HuntProgress& progress) {
    switch (progress.stage) {
    case HuntProgress::Stage::Preparing: return Text::tr("Getting the program ready…");
    case HuntProgress::Stage::Testing:
        return Text::tr("Test %1 of %2…").arg(progress.done).arg(progress.total);
    case HuntProgress::Stage::Shrinking: break;
    }
    return Text::tr("Found a failure. Making it smaller…");
}

QString describe(const StartFailure& failure) {
    using enum StartFailure::Cause;
    switch (failure.cause) {
    case NotFound: return Text::tr("There is no file or command called %1.").arg(failure.program);
    case NotRunnable:
        return Text::tr("%1 is not a program. Give a C++ or Python source file, an executable or a command.")
            .arg(failure.program);
    case NoCompiler: return Text::tr("%1 needs a C++ compiler. Install g++ or clang++.").arg(failure.program);
    case NoPython: return Text::tr("%1 needs Python. Install python3.").arg(failure.program);
    case CompileError: return Text::tr("%1 does not compile.").arg(failure.program);
    case CannotStart: break;
    }
    return Text::tr("%1 cannot be started.").arg(failure.program);
}

QString describe(Passed passed) {
    return Text::tr("No failure in %n test(s). That does not prove the program correct.", nullptr,
                    passed.tests);
}

QString headline(const Failure& failure) {
    switch (failure.type) {
    case Failure::Type::WrongAnswer: return Text::tr("Wrong answer on test %1").arg(failure.test);
    case Failure::Type::Malformed: return Text::tr("Malformed output on test %1").arg(failure.test);
    case Failure::Type::Crash: return Text::tr("Crash on test %1").arg(failure.test);
    case Failure::Type::TimeOut: break;
    }
    return Text::tr("Time-out on test %1").arg(failure.test);
}

QStringList explain(const Failure& failure) {
    QStringList paragraphs{whatHappened(failure)};
    if (failure.run.output.trimmed().isEmpty())
        paragraphs << Text::tr(
            "It printed nothing. The program must read standard input and write to standard output, not use input.txt or output.txt.");
    if (!failure.smallest)
        paragraphs << Text::tr("The time for shrinking ran out, so a smaller puzzle may fail too.");
    return paragraphs;
}

QString printable(const QByteArray& bytes) {
    constexpr qsizetype mostBytes = 9000;
    constexpr qsizetype mostLines = 60;
    const QString text = escaped(QString::fromUtf8(bytes.left(mostBytes)).remove('\r'), u"\t\n");
    QStringList lines = text.split('\n');
    if (lines.size() > mostLines)
        lines = lines.first(mostLines / 2) << "..." << lines.last(mostLines / 2);
    return lines.join('\n') + (bytes.size() > mostBytes ? "\n...\n" : "");
}

} // namespace lineup::app
