#include "gui/tools/worksheet/page_preview.h"

#include "gui/drawing/geometry.h"
#include "gui/tools/worksheet/page_painter.h"
#include "gui/widgets/metrics.h"
#include "presentation/text.h"

namespace lineup::app {

PagePreview::PagePreview(const Paper& paper) : m_paper(paper) {
    setObjectName("preview");
    setAccessibleName(Text::tr("Preview"));
    setMinimumSize(QSize(12, 12) * em(this));
}

void PagePreview::showPage(int page) {
    m_page = page;
    update();
}

void PagePreview::paintEvent(QPaintEvent*) {
    const QSizeF realSize = m_paper.layout().fullRect().size();
    const QRectF room = insetBy(rect(), 1);
    QRectF sheet(QPointF(), realSize.scaled(room.size(), Qt::KeepAspectRatio));
    sheet.moveCenter(room.center());
    const qreal scale = sheet.width() / realSize.width();

    QPainter painter(this);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(Qt::white);
    painter.drawRect(sheet);
    paintPage(painter, sheet.marginsRemoved(m_paper.layout().margins() * scale), m_paper, m_page);
}

} // namespace lineup::app
