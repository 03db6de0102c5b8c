#pragma once

#include <lineup/puzzle.h>

#include <QString>

namespace lineup::app {

QString nameOf(Piece piece);

QString reason(const Path& path, Piece piece);
QString reason(const Highlights& highlights, Piece piece);

/// How far a piece is from fitting. Only the order of these numbers means anything.
int distance(const Path& path, Piece piece);
int distance(const Highlights& highlights, Piece piece);

/// "Switch on c4 and switch off g3".
QString describeToggle(SquareSet lit, SquareSet toggle);

} // namespace lineup::app
