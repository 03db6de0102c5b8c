#pragma once

#include "io/writing.h"
#include "judge/submissions.h"
#include "presentation/text.h"

// A contest's marks, with a row for each pupil: for the terminal, the window and a spreadsheet.
namespace lineup::app {

struct MarkCell {
    QString text{}; ///< A name or a score. A dash is for nothing handed in, and "?" for not known yet.
    QString note{};
    Tone tone = Tone::Plain;
    QList<int> programs{}; ///< Places in `Submissions::programs`. The one that counts is first.
};

/// The pupil, a mark for each kind, the total, and notes on what has no mark.
using MarkRow = QList<MarkCell>;

QStringList markHeadings();
QList<MarkRow> markRows(const Submissions& submissions);
QByteArray marksCsv(const Submissions& submissions);
/// A text file for each pupil: a collection of the puzzles that they fail on, with all else in comments.
FolderContents feedbackFiles(const Submissions& submissions);

/// "a.cpp: 46 of 50, says “knight”", or why it has no score.
QString describe(const Submission& program);
/// Names a pupil's archives, or says that there is no program. Otherwise it is empty.
QString describeSkipped(const Pupil& pupil);
/// "8 pupils, 20 programs".
QString describeClass(const Submissions& submissions);

} // namespace lineup::app
