#pragma once

#include "judge/marksheet.h"

// Finds where Lineup cannot be sure who is who, and the coach has not said.
namespace lineup::app {

/// Rows with one name, rows whose names are alike and that solve different problems, and a row with a file
/// that may be another row's.
QList<Doubt> doubtsIn(const Marksheet& sheet, const Corrections& corrections);

QList<FolderDoubt> folderDoubtsIn(const Marksheet& sheet, const Corrections& corrections);

/// Whether the row is still called after a file that names nobody, such as "homework/a.py".
bool isUnnamed(const PupilRow& row, const Marksheet& sheet);

} // namespace lineup::app
