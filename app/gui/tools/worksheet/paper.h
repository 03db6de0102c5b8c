#pragma once

#include "gui/drawing/scene.h"

#include <lineup/internal/candidates.h>

#include <QPageLayout>
#include <QPrinter>

namespace lineup::app {

/// Laid-out pages, ready for a preview, a printer or a PDF. Every page is `width` units wide, whatever
/// its real size, so that type and pictures keep their proportions on any paper.
class Paper {
public:
    static constexpr qreal width = 2000;

    struct Font {
        int size;
        bool bold;
    };
    // On A4, ten points are 39 units.
    static constexpr Font heading{52, true};
    static constexpr Font body{40, false};

    struct Paragraph {
        QString text;
        Font type = body;
    };
    struct Outline {}; ///< A tick box or, if it has no height, a ruled line.

    struct Item {
        QRectF rect;
        std::variant<Paragraph, Scene, Candidate, Outline> content;
    };
    using Items = std::vector<Item>;

    explicit Paper(QPageSize::PageSizeId size = QPageSize::A4);

    /// Wrapped text whose top left corner is at `corner`.
    static Item paragraph(QPointF corner, qreal room, const QString& text, Font type = body);
    static qreal bottomOf(const Items& items);

    /// Places items, whose top is at 0, below what is there, or on a new page if they do not fit.
    void add(Items items, qreal gapAbove);
    void startPage();

    const std::vector<Items>& pages() const { return m_pages; }
    int pageCount() const { return static_cast<int>(m_pages.size()); }
    const QPageLayout& layout() const { return m_layout; }
    qreal height() const { return m_height; }

    void paintPage(QPainter& painter, const QRectF& printable, int page) const;

private:
    QPageLayout m_layout;
    qreal m_height;
    qreal m_filled = 0;
    std::vector<Items> m_pages{1};
};

/// The pages that the user chose in the print dialog, counted from 0, in the order in which to print them.
/// Qt hands a range on to CUPS as well, which would apply it a second time, so this takes it off the printer.
QList<int> takePagesToPrint(QPrinter& printer, int pageCount);

/// Returns whether all were printed.
bool printPages(const Paper& paper, QPagedPaintDevice& device, const QList<int>& pages);
QByteArray toPdf(const Paper& paper);

} // namespace lineup::app
