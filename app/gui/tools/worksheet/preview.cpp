#include "gui/tools/worksheet/preview.h"

#include "gui/drawing/geometry.h"
#include "gui/widgets/command.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "presentation/text.h"

namespace lineup::app {

PagePreview::PagePreview() : m_position(shortLabel("pagePosition")) {
    QAction* previous =
        addCommand(this, "previousPage", Text::tr("Previous page"), [this] { showPage(m_page - 1); })
            ->withIcon("previous")
            ->enabledIf([this] { return m_page > 0; });
    QAction* next = addCommand(this, "nextPage", Text::tr("Next page"), [this] { showPage(m_page + 1); })
                        ->withIcon("next")
                        ->enabledIf([this] { return m_page + 1 < m_paper.pageCount(); });
    m_canvas->setAccessibleName(Text::tr("Preview"));
    m_canvas->setMinimumSize(QSize(12, 12) * em(this));
    setLayout(column({{m_canvas, 1}, row({{}, previous, m_position, next, {}})}));
}

void PagePreview::setPaper(Paper paper, const QString& title) {
    m_paper = std::move(paper);
    setTitle(title);
}

void PagePreview::setTitle(const QString& title) {
    m_paper.setTitle(title);
    showPage(m_paper.titlePage());
}

void PagePreview::showPage(int page) {
    m_page = page;
    m_position->setText(Text::tr("Page %1 of %2").arg(m_page + 1).arg(m_paper.pageCount()));
    refreshCommands(this);
    update();
}

void PagePreview::paintEvent(QPaintEvent*) {
    const QSizeF real = m_paper.layout().fullRect().size();
    QRectF page({}, real.scaled(m_canvas->size() - QSize(2, 2), Qt::KeepAspectRatio));
    page.moveCenter(QRectF(m_canvas->geometry()).center());
    const qreal margin = m_paper.layout().margins().left() * page.width() / real.width();
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(Qt::white);
    painter.drawRect(page);
    m_paper.paintPage(painter, insetBy(page, margin), m_page);
}

} // namespace lineup::app
