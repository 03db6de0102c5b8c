#include "gui/modes/practice/gallery.h"

#include "gui/drawing/geometry.h"
#include "gui/drawing/illustrate.h"
#include "gui/drawing/painting.h"
#include "gui/widgets/metrics.h"
#include "gui/widgets/panels.h"

#include <QAbstractItemDelegate>

namespace lineup::app {
namespace {

class TileDelegate : public QAbstractItemDelegate {
public:
    TileDelegate(const QList<Gallery::Tile>& tiles, int titleLines, QListView* view)
        : QAbstractItemDelegate(view), m_tiles(tiles), m_titleLines(titleLines), m_view(view) {}

    /// Five to a row, and two rows in view, as long as that leaves them readable.
    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        const int line = em(m_view);
        const QSize room = m_view->maximumViewportSize() - QSize(2 * line, 2);
        const int width = room.width() / std::clamp(room.width() / (9 * line), 1, 5);
        return {width, std::clamp(room.height() / 2, textHeight() + (6 * line),
                                  textHeight() + std::max(width, 6 * line))};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Gallery::Tile& tile = m_tiles.at(index.row());
        const int line = em(m_view);
        const PainterScope scope(*painter);
        paintRowFrame(*painter, option,
                      option.state.testFlag(QStyle::State_MouseOver) ? option.palette.alternateBase()
                                                                     : QBrush());
        const QRectF inside = insetBy(option.rect, line / 2.0);
        const qreal side = std::min<qreal>(inside.width(), option.rect.height() - textHeight());
        const QRectF picture(inside.center().x() - (side / 2), inside.top(), side, side);
        if (tile.puzzle) {
            paintScene(*painter, picture, illustratePuzzle(*tile.puzzle).scene,
                       SceneStyle::forScreen(option.palette));
        } else {
            paintRoundedPanel(*painter, picture, StatusColours::of(option.palette).track);
            paintCentredText(*painter, picture, "?", side / 3,
                             option.palette.color(QPalette::PlaceholderText));
        }
        const QRectF title(inside.left(), picture.bottom() + (line / 4.0), inside.width(),
                           m_titleLines * line);
        painter->setFont(option.font);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(title, Qt::AlignCenter | (m_titleLines > 1 ? Qt::TextWordWrap : Qt::TextSingleLine),
                          option.fontMetrics.elidedText(
                              tile.title, Qt::ElideRight,
                              qFloor(title.width() * (m_titleLines > 1 ? 0.85 * m_titleLines : 1))));
        if (!tile.verdict.isEmpty()) {
            const QFont small = scaled(option.font, 0.92);
            QRectF pill({}, pillSize(small, tile.verdict));
            pill.moveCenter({inside.center().x(), title.bottom() + line});
            paintPill(*painter, pill, tile.verdict, small, tile.good ? Tone::Good : Tone::Bad,
                      option.palette);
        }
    }

private:
    int textHeight() const { return (m_titleLines + 3) * em(m_view); }

    const QList<Gallery::Tile>& m_tiles;
    int m_titleLines;
    QListView* m_view;
};

} // namespace

Gallery::Gallery(const char* name, const QString& accessibleName, int titleLines) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setItemDelegate(new TileDelegate(m_tiles, titleLines, this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setCursor(Qt::PointingHandCursor);
    viewport()->setAttribute(Qt::WA_Hover);
    const auto choose = [this](const QModelIndex& index) {
        if (isVisible())
            emit chosen(index.row());
    };
    connect(this, &QListView::clicked, this, choose);
    connect(this, &QListView::activated, this, choose);
}

void Gallery::setTiles(const QList<Tile>& tiles) {
    if (tiles.size() != m_tiles.size()) {
        clear();
        addItems(QStringList(tiles.size(), {}));
    }
    m_tiles = tiles;
    for (int index = 0; index < count(); ++index)
        item(index)->setText(tiles[index].title + (tiles[index].verdict.isEmpty() ? "" : ", ") +
                             tiles[index].verdict);
    viewport()->update();
}

} // namespace lineup::app
