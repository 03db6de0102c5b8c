#include "gui/tools/worksheet/printing.h"

#include <QBuffer>
#include <QPageRanges>
#include <QPdfWriter>
#include <QPrintEngine>

#include <numeric>

namespace lineup::app {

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
