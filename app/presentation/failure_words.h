#pragma once

#include "judge/test_run.h"

namespace lineup::app {

/// The name as a judge spells it, in quotes.
QString judgeName(Kind kind, int candidate);

/// What is wrong with an output, naming the candidate and giving the reason.
QString describe(const Judgement& judgement, const Puzzle& puzzle);

/// Why the test failed. The usual causes are named only where the run points to them.
QStringList explain(const TestRun& run, Limits limits);

/// The same in a few words: "says “knight”", or "Line 9: an index is out of range".
QString summaryOf(const TestRun& run);

/// "Line 4: …", or just the text if the line is not known.
QString atLine(int line, const QString& text);

} // namespace lineup::app
