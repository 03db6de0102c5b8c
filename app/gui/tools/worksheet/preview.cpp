#include "gui/tools/worksheet/preview.h"

#include "gui/drawing/geometry.h"
#include "gui/widgets/parts.h"
#include "presentation/text.h"

namespace lineup::app {

Preview::Preview()
    : m_position(shortLabel("pagePosition")),
      m_previous(makeAction(this, "previousPage", Text::tr("Previous page"), Symbol::Previous)),
      m_next(makeAction(this, "nextPage", Text::tr("Next page"), Symbol::Next)) {
    m_sheet->setAccessibleName(Text::tr("Preview"));
    m_sheet->setMinimumSize(QSize(12, 12) * em(this));
    m_sheet->installEventFilter(this);
    setLayout(column({{m_sheet, 1}, row({{}, m_previous, m_position, m_next, {}})}));
    connect(m_previous, &QAction::triggered, this, [this] { turnTo(m_page - 1); });
    connect(m_next, &QAction::triggered, this, [this] { turnTo(m_page + 1); });
}

void Preview::setWorksheet(const Worksheet& worksheet) {
    m_layout = worksheet.pageLayout();
    m_paper = worksheet.layOut();
    turnTo(m_page);
}

void Preview::setTitle(const QString& title) {
    m_paper.setTitle(title);
    const auto titled = std::ranges::find_if(m_paper.pages(), [](const Paper::Items& page) {
        return !page.empty() && std::holds_alternative<Paper::Title>(page.front().content);
    });
    turnTo(static_cast<int>(titled - m_paper.pages().begin()));
}

bool Preview::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Paint)
        paintSheet();
    return false;
}

void Preview::turnTo(int page) {
    const int count = static_cast<int>(m_paper.pages().size());
    m_page = std::clamp(page, 0, count - 1);
    m_position->setText(Text::tr("Page %1 of %2").arg(m_page + 1).arg(count));
    m_previous->setEnabled(m_page > 0);
    m_next->setEnabled(m_page + 1 < count);
    m_sheet->update();
}

void Preview::paintSheet() {
    const QSizeF real = m_layout.fullRect().size();
    QRectF sheet({}, real.scaled(m_sheet->size() - QSize(2, 2), Qt::KeepAspectRatio));
    sheet.moveCenter(QRectF(m_sheet->rect()).center());
    QPainter painter(m_sheet);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(Qt::white);
    painter.drawRect(sheet);
    m_paper.paintPage(painter, shrunk(sheet, m_layout.margins().left() * sheet.width() / real.width()),
                      m_page);
}

} // namespace lineup::app
