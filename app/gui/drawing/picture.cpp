#include "gui/drawing/picture.h"

#include "gui/drawing/geometry.h"

#include <QBuffer>

namespace lineup::app {

QImage toImage(const Scene& scene) {
    constexpr int height = 1000;
    constexpr int widthWithHiddenFaces = 1250;
    constexpr qreal margin = 16;
    const auto* dice = std::get_if<DiceScene>(&scene);
    QImage image(dice && !dice->hiddenFaces.empty() ? widthWithHiddenFaces : height, height,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::white);
    QPainter painter(&image);
    paintScene(painter, insetBy(image.rect(), margin), scene, SceneStyle());
    painter.end();
    return image;
}

QByteArray toPng(const Scene& scene) {
    QBuffer buffer;
    toImage(scene).save(&buffer, "PNG");
    return buffer.data();
}

} // namespace lineup::app
