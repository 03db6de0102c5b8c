#pragma once

#include "gui/drawing/scene.h"

#include <QImage>

// A scene as a picture for a slide or a chat, on a white background.
namespace lineup::app {

QImage toImage(const Scene& scene);
QByteArray toPng(const Scene& scene);
QByteArray toSvg(const Scene& scene);

} // namespace lineup::app
