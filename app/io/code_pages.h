#pragma once

#include <QString>

namespace lineup::app {

/// One line as UTF-8. A line that is not UTF-8 already is Windows-1251, unless its words read better in
/// CP866, KOI8-R or Latin-1. No other line has a say, so a stray byte spoils only its own.
QByteArray lineToUtf8(QByteArrayView line);

/// What a program printed, read line by line in that way.
QString linesToText(const QByteArray& bytes);

} // namespace lineup::app
