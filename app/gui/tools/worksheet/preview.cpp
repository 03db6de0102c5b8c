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
                        ->enabledIf([this] { return m_page + 1 < std::ssize(m_paper.pages()); });
    m_canvas->setAccessibleName(Text::tr("Preview"));
    m_canvas->setMinimumSize(QSize(12, 12) * em(this));
    m_canvas->installEventFilter(this);
    setLayout(column({{m_canvas, 1}, row({{}, previous, m_position, next, {}})}));
}

void PagePreview::setWorksheet(const Worksheet& worksheet) {
    m_layout = worksheet.pageLayout();
    m_paper = worksheet.layOut();
    showPage(m_page);
}

void PagePreview::setTitle(const QString& title) {
    m_paper.setTitle(title);
    showPage(m_paper.titlePage());
}

bool PagePreview::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Paint)
        paintPage();
    return false;
}

void PagePreview::showPage(int page) {
    const int count = static_cast<int>(m_paper.pages().size());
    m_page = std::clamp(page, 0, count - 1);
    m_position->setText(Text::tr("Page %1 of %2").arg(m_page + 1).arg(count));
    refreshCommands(this);
    m_canvas->update();
}

void PagePreview::paintPage() {
    const QSizeF real = m_layout.fullRect().size();
    QRectF page({}, real.scaled(m_canvas->size() - QSize(2, 2), Qt::KeepAspectRatio));
    page.moveCenter(QRectF(m_canvas->rect()).center());
    QPainter painter(m_canvas);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(Qt::white);
    painter.drawRect(page);
    m_paper.paintPage(painter, insetBy(page, m_layout.margins().left() * page.width() / real.width()),
                      m_page);
}

} // namespace lineup::app
