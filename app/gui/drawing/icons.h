#pragma once

#include <lineup/puzzle.h>

#include <QIcon>
#include <QPainter>

// An icon's name is that of its file in resources/icons, without ".svg".
namespace lineup::app {

/// `stroke` is the width of its lines, in tenths of the rectangle's width.
void paintIcon(QPainter& painter, const QRectF& rect, const QString& name, const QColor& colour,
               qreal stroke = 1.6);

/// The icon in white, on a disc of that colour.
void paintBadge(QPainter& painter, const QRectF& rect, const QString& name, const QColor& colour);

/// The icon for a button, in the palette's colour.
QIcon iconNamed(const QString& name);

/// The puzzle's picture, with a tick or a cross in its corner if `isRight` is given.
QIcon thumbnailOf(const Puzzle& puzzle, std::optional<bool> isRight = {});

} // namespace lineup::app
