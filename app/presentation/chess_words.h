#pragma once

#include <lineup/internal/placements.h>
#include <lineup/puzzle.h>

#include <QString>

// Names and sentences for Path and Highlights.
namespace lineup::app {

QString nameOf(Piece piece);

/// One line that says why the piece fits, or why not.
QString reason(const Path& path, Piece piece);
QString reason(const Highlights& highlights, Piece piece);

/// A few sentences on a piece that does not fit, in one of its best placements: what is wrong there.
QString describeNearest(const Highlights& highlights, Piece piece, const Placement& placement);

} // namespace lineup::app
