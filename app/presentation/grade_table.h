#pragma once

#include "judge/grade.h"

// A graded class as rows of text, for the terminal, the window and a spreadsheet.
namespace lineup::app {

QStringList gradeHeadings(int testCount);
QStringList gradeRow(const Report& report);
inline constexpr int verdictColumn = 1;

/// "2 of 6 passed".
QString gradeSummary(const QList<Report>& reports);
/// Empty if no file was left out.
QString describeSkipped(const Submissions& submissions);

/// With a byte order mark, which Excel needs to see Cyrillic.
QByteArray toCsv(const QList<Report>& reports);

} // namespace lineup::app
