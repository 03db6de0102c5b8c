#include "gui/drawing/icons.h"

#include "gui/drawing/colours.h"
#include "gui/drawing/geometry.h"
#include "gui/drawing/painting.h"
#include "gui/drawing/pixmap_cache.h"
#include "io/reading.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QSvgRenderer>

#include <map>

namespace lineup::app {
namespace {

/// Qt's own engine for SVG is a plugin that may be missing, and it cannot recolour an icon.
class PaletteIconEngine : public QIconEngine {
public:
    explicit PaletteIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new PaletteIconEngine(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        constexpr qreal thinStroke = 1;
        paintIcon(*painter, rect, m_name, colourIn(mode), thinStroke);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        return cachedPixmap(
            "icon " + m_name + colourIn(mode).name(), size, 1,
            [&](QPainter& painter, const QRectF& rect) { paint(&painter, rect.toRect(), mode, state); });
    }

private:
    static QColor colourIn(QIcon::Mode mode) {
        return QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::ButtonText);
    }

    QString m_name;
};

} // namespace

void paintIcon(QPainter& painter, const QRectF& rect, const QString& name, const QColor& colour,
               qreal stroke) {
    static std::map<std::tuple<QString, QRgb, qreal>, QSvgRenderer> renderers;
    const auto [entry, isNew] = renderers.try_emplace({name, colour.rgb(), stroke});
    if (isNew) {
        QByteArray svg = readBytes(":/icons/" + name + ".svg");
        if (svg.isEmpty())
            qWarning("There is no icon named %s", qPrintable(name));
        svg.replace("currentColor", colour.name().toLatin1());
        svg.replace(R"(stroke-width="1")", "stroke-width=\"" + QByteArray::number(stroke) + '"');
        entry->second.load(svg);
    }
    entry->second.render(&painter, rect);
}

void paintBadge(QPainter& painter, const QRectF& rect, const QString& name, const QColor& colour) {
    const PainterScope scope(painter);
    painter.setPen(QPen(fixedColour::white, rect.width() * 0.07));
    painter.setBrush(colour);
    painter.drawEllipse(rect);
    paintIcon(painter, insetBy(rect, rect.width() * 0.2), name, fixedColour::white);
}

QIcon iconNamed(const QString& name) {
    return QIcon(new PaletteIconEngine(name));
}

} // namespace lineup::app
