#include "gui/drawing/picture.h"

#include "gui/drawing/geometry.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace lineup::app {
namespace {

QRect pictureFrame(const Scene& scene) {
    constexpr int height = 1000;
    constexpr int widthWithHiddenFaces = 1250;
    const auto* dice = std::get_if<DiceScene>(&scene);
    const bool hasHiddenFaces = dice && !dice->hiddenFaces.empty();
    return {0, 0, hasHiddenFaces ? widthWithHiddenFaces : height, height};
}

void paintPicture(QPaintDevice& device, const Scene& scene) {
    constexpr qreal margin = 16;
    const QRect frame = pictureFrame(scene);
    QPainter painter(&device);
    painter.fillRect(frame, Qt::white);
    paintScene(painter, insetBy(frame, margin), scene, SceneStyle());
}

} // namespace

QImage toImage(const Scene& scene) {
    QImage image(pictureFrame(scene).size(), QImage::Format_ARGB32_Premultiplied);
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
    generator.setViewBox(pictureFrame(scene));
    paintPicture(generator, scene);
    return buffer.data();
}

} // namespace lineup::app
