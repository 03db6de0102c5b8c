#pragma once

#include <lineup/puzzle.h>

#include <QString>

// Names and sentences for Path and Highlights.
namespace lineup::app {

QString nameOf(Piece piece);

/// One line that says why the piece fits, or why not.
QString reason(const Path& path, Piece piece);
QString reason(const Highlights& highlights, Piece piece);

/// "Switch on c4, switch off g3, and it fits."
QString describeToggle(SquareSet lit, SquareSet toggle);

} // namespace lineup::app
