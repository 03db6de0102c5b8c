#pragma once

#include "judge/test_run.h"

namespace lineup::app {

/// What is wrong with an output, naming the candidate and giving the reason.
QString describe(const Judgement& judgement, const Puzzle& puzzle);

/// Why a test failed. Each string is a paragraph.
struct Explanation {
    QString knownCause; ///< "Line 9: an index is out of range", where a build with checks has found that.
    QString finding;    ///< What the run did wrong.
    QStringList details;

    /// All of these in order, with none empty.
    QStringList paragraphs() const;
};

/// The usual causes are named only where the run points to them.
Explanation explanationOf(const TestRun& run, Limits limits);
/// "Crash on line 9: an index is out of range", and then the remedy, which may be empty.
QStringList explain(const QString& verdict, const Diagnosis& diagnosis);

/// "Wrong answer: your program also says “knight”". The run must be a wrong answer.
QString titleOf(const TestRun& run);

/// The cause in a few words: "says “knight”", or "Line 9: an index is out of range".
QString summaryOf(const TestRun& run);
QString summaryOf(const Diagnosis& diagnosis);
/// The same without the line. Empty if the diagnosis has no advice.
QString causeIn(const Diagnosis& diagnosis);

} // namespace lineup::app
