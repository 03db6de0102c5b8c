#pragma once

#include "judge/report.h"

namespace lineup::app {

/// The name as a judge spells it, in quotes.
QString judgeName(Kind kind, int candidate);

/// What is wrong with an output, naming the candidate and giving the reason.
QString describe(const Judgement& judgement, const Puzzle& puzzle);

/// Why the trial failed and, only where there is evidence, what usually lies behind that.
QStringList explain(const Trial& trial, Limits limits);

/// The same in a few words: "says “knight”", or "Line 9: an index is out of range".
QString gistOf(const Trial& trial);

/// "Line 4: …", or just the text if the line is not known.
QString atLine(int line, const QString& text);

} // namespace lineup::app
