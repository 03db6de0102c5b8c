#pragma once

#include "judge/report.h"
#include "presentation/failure_words.h"
#include "presentation/text.h"

// Sentences about the testing of one program.
namespace lineup::app {

QString describe(const TestProgress& progress);

/// "Passed", "Wrong answer" or "Does not compile".
QString verdictOf(const Report& report);
QString nameOf(Verdict verdict);
Tone toneOf(const Report& report);
QString nameOf(TestName test);
/// "Wrong answer on test 14".
QString headline(const Report& report);

/// Why the program failed, and any advice, as paragraphs. If it passed, what that does and does not show.
/// The paragraphs are about the first failure.
QStringList explain(const Report& report);
/// Why one of the report's tests failed.
Explanation explanationOf(const TestResult& failure, const Report& report);

/// Those paragraphs, then the notice and the compiler's output. Some may be empty.
QStringList fullExplanation(const Report& report);

/// "Extra in 4 tests. Left out in 1 test." Empty if the program is always right about the candidate.
QString tallyOf(const TestResults& results, int candidate);

/// The first failure's output, its right answer and why, each under a blank line and a heading.
QString accountOfFailure(const Report& report);

/// Empty unless the program does not compile.
QString compilerOutputOf(const Report& report);

/// The puzzle that the source seems to be for, if that is not the one on which it has passed no test.
std::optional<Kind> likelyOtherKindOf(const Report& report);
/// Says so, with no full stop.
QString describeOtherKind(Kind other);

/// Says that the program uses files, and how the extra checks went if it passed. May be empty.
QString noticeFor(const Report& report);

/// "C++20 · slowest run 3 ms · peak memory 4 MB".
QString usageSummary(const TestResults& results);
QString timeOf(supervisor::Usage usage);
QString memoryOf(supervisor::Usage usage);
qint64 millisecondsIn(supervisor::Usage usage);
qint64 megabytesIn(supervisor::Usage usage);

/// A program's output, made safe for a terminal. The middle of a long one is left out.
QString printable(const QByteArray& bytes, qsizetype maxLines = 60);

} // namespace lineup::app
