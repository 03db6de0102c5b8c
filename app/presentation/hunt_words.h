#pragma once

#include "judge/hunt.h"

namespace lineup::app {

/// What is wrong with an output, naming the candidate and giving the reason.
QString describe(const Judgement& judgement, const Puzzle& puzzle);

QString describe(const HuntProgress& progress);
QString describe(const StartFailure& failure);
QString describe(Passed passed);

/// "Wrong answer on test 14".
QString headline(const Failure& failure);

/// Why it is a failure, and any advice, a paragraph each.
QStringList explain(const Failure& failure);

/// What a program printed, cut to a readable length and safe to show in a terminal.
QString printable(const QByteArray& bytes);

} // namespace lineup::app
