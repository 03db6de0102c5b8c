#pragma once

#include "judge/submissions.h"

// The grades on one problem, with a row for each program.
namespace lineup::app {

QList<QStringList> gradeTable(const QList<Submission>& graded);
QByteArray gradeCsv(const QList<Submission>& graded);

} // namespace lineup::app
