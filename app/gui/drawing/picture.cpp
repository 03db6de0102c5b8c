#include "gui/drawing/picture.h"

#include "gui/drawing/geometry.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace lineup::app {
namespace {

QRect frameOf(const Scene& scene) {
    constexpr int height = 1000;
    constexpr int unfoldedDieWidth = 1250;
    const auto* dice = std::get_if<DiceScene>(&scene);
    return {0, 0, dice && !dice->hiddenFaces.empty() ? unfoldedDieWidth : height, height};
}

void paintPicture(QPaintDevice& device, const Scene& scene) {
    constexpr qreal margin = 16;
    QPainter painter(&device);
    painter.fillRect(frameOf(scene), Qt::white);
    paintScene(painter, insetBy(frameOf(scene), margin), scene, SceneStyle());
}

} // namespace

QImage toImage(const Scene& scene) {
    QImage image(frameOf(scene).size(), QImage::Format_ARGB32_Premultiplied);
    paintPicture(image, scene);
    return image;
}

QByteArray toPng(const Scene& scene) {
    QBuffer buffer;
    toImage(scene).save(&buffer, "PNG");
    return buffer.data();
}

QByteArray toSvg(const Scene& scene) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setTitle("Lineup");
    generator.setViewBox(frameOf(scene));
    paintPicture(generator, scene);
    return buffer.data();
}

} // namespace lineup::app
