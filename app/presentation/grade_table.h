#pragma once

#include "judge/submissions.h"

// The grades on one problem, with a row for each program, and what every table of grades needs.
namespace lineup::app {

QList<QStringList> gradeTable(const QList<Submission>& graded);
QByteArray gradeCsv(const QList<Submission>& graded);

/// A spreadsheet runs what looks like a formula, and turns what looks like a number or a date into one.
QString asSpreadsheetText(const QString& cell);
/// With a byte order mark, which Excel needs to see Cyrillic.
QByteArray toCsv(QList<QStringList> rows);

/// Empty if no folder was left out.
QString describeLeftOut(const Submissions& submissions);

} // namespace lineup::app
