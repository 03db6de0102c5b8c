#include "gui/tools/worksheet/paper.h"

#include "gui/drawing/painting.h"
#include "gui/drawing/portraits.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPageRanges>
#include <QPdfWriter>
#include <QPrintEngine>
#include <QTextLayout>

#include <numeric>

namespace lineup::app {
namespace {

constexpr qreal footerHeight = 70;
constexpr QMarginsF millimetreMargins(14, 14, 14, 14);

QFont fontOf(Paper::Font type) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(type.size);
    font.setBold(type.bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// Breaks words into lines, in the same way for every device, and returns their height.
qreal breakLines(QTextLayout& layout, const Paper::Paragraph& words, qreal room) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setText(QString(words.text).replace('\n', QChar::LineSeparator));
    layout.setFont(fontOf(words.type));
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    qreal height = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(room);
        line.setPosition({0, height});
        height += line.height() * 1.06;
    }
    layout.endLayout();
    return height;
}

void paintItem(QPainter& painter, const Paper::Item& item) {
    painter.setPen(QPen(fixedColour::black, item.rect.height() > 0 ? 3 : 1.5));
    painter.setBrush(Qt::NoBrush);
    if (const auto* words = std::get_if<Paper::Paragraph>(&item.content)) {
        QTextLayout layout;
        breakLines(layout, *words, item.rect.width());
        layout.draw(&painter, item.rect.topLeft());
    } else if (const auto* scene = std::get_if<Scene>(&item.content)) {
        paintScene(painter, item.rect, *scene, SceneStyle::forPaper());
    } else if (const auto* who = std::get_if<Candidate>(&item.content)) {
        paintPortrait(painter, item.rect, *who);
    } else {
        painter.drawRect(item.rect);
    }
}

} // namespace

Paper::Paper(QPageSize::PageSizeId size)
    : m_layout(QPageSize(size), QPageLayout::Portrait, millimetreMargins, QPageLayout::Millimeter),
      m_height(width * m_layout.paintRect().height() / m_layout.paintRect().width()) {}

Paper::Item Paper::paragraph(QPointF corner, qreal room, const QString& text, Font type) {
    const Paragraph content{text, type};
    QTextLayout layout;
    return {{corner, QSizeF(room, breakLines(layout, content, room))}, content};
}

qreal Paper::bottomOf(const Items& items) {
    qreal bottom = 0;
    for (const Item& item : items)
        bottom = std::max(bottom, item.rect.bottom());
    return bottom;
}

void Paper::add(Items items, qreal gapAbove) {
    const qreal needed = bottomOf(items);
    if (m_filled + gapAbove + needed > m_height - footerHeight)
        startPage();
    const qreal top = m_pages.back().empty() ? 0 : m_filled + gapAbove;
    for (Item& item : items) {
        item.rect.translate(0, top);
        m_pages.back().push_back(std::move(item));
    }
    m_filled = top + needed;
}

void Paper::startPage() {
    if (!m_pages.back().empty())
        m_pages.emplace_back();
    m_filled = 0;
}

void Paper::paintPage(QPainter& painter, const QRectF& printable, int page) const {
    const PainterScope scope(painter);
    const qreal scale = std::min(printable.width() / width, printable.height() / m_height);
    painter.translate(printable.topLeft());
    painter.scale(scale, scale);
    for (const Item& item : m_pages.at(page))
        paintItem(painter, item);
    const QRectF footer(0, m_height - (footerHeight * 0.6), width, footerHeight * 0.6);
    paintCentredText(painter, footer, QString::number(page + 1), body.size, fixedColour::black,
                     TextStyle::Plain);
}

QList<int> takePagesToPrint(QPrinter& printer, int pageCount) {
    // Qt's key for the names and values that go to CUPS. Other engines know no such key, and ignore it.
    constexpr auto cupsOptions = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xFE00);
    QPageRanges ranges = printer.pageRanges();
    QStringList options = printer.printEngine()->property(cupsOptions).toStringList();
    if (const qsizetype place = options.indexOf("page-ranges"); place >= 0 && place + 1 < options.size()) {
        ranges = QPageRanges::fromString(options.at(place + 1));
        options.remove(place, 2);
        printer.printEngine()->setProperty(cupsOptions, options);
    }
    QList<int> pages;
    for (int page = 0; page < pageCount; ++page) {
        if (ranges.isEmpty() || ranges.contains(page + 1))
            pages << page;
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(pages);
    return pages;
}

bool printPages(const Paper& paper, QPagedPaintDevice& device, const QList<int>& pages) {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    for (const int page : pages) {
        if (page != pages.front())
            device.newPage();
        paper.paintPage(painter, QRectF(0, 0, device.width(), device.height()), page);
    }
    return painter.end();
}

QByteArray toPdf(const Paper& paper) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("Lineup");
    writer.setPageLayout(paper.layout());
    QList<int> pages(paper.pageCount());
    std::iota(pages.begin(), pages.end(), 0);
    printPages(paper, writer, pages);
    return buffer.data();
}

} // namespace lineup::app
