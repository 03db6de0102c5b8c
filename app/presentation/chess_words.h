#pragma once

#include <lineup/puzzle.h>

#include <QString>

namespace lineup::app {

QString nameOf(Piece piece);

QString reason(const Path& path, Piece piece);
QString reason(const Highlights& highlights, Piece piece);

/// "Switch on c4 and switch off g3".
QString describeToggle(SquareSet lit, SquareSet toggle);

} // namespace lineup::app
