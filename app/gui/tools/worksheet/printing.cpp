#include "gui/tools/worksheet/printing.h"

#include "gui/tools/worksheet/page_painter.h"
#include "presentation/text.h"

#include <QBuffer>
#include <QPageRanges>
#include <QPdfWriter>
#include <QPrintEngine>
#include <QProgressDialog>

#include <numeric>

namespace lineup::app {
namespace {

QPageRanges takePageRanges(QPrinter& printer) {
    // Qt's key for the names and values that go to CUPS. Other engines know no such key, and ignore it.
    constexpr auto cupsOptions = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xFE00);
    QStringList options = printer.printEngine()->property(cupsOptions).toStringList();
    const qsizetype namePlace = options.indexOf("page-ranges");
    const qsizetype valuePlace = namePlace + 1;
    if (namePlace < 0 || valuePlace >= options.size())
        return printer.pageRanges();
    const QString ranges = options.takeAt(valuePlace);
    options.removeAt(namePlace);
    printer.printEngine()->setProperty(cupsOptions, options);
    return QPageRanges::fromString(ranges);
}

} // namespace

QList<int> takePagesToPrint(QPrinter& printer, int pageCount) {
    const QPageRanges ranges = takePageRanges(printer);
    QList<int> pages;
    for (int page = 0; page < pageCount; ++page) {
        if (ranges.isEmpty() || ranges.contains(page + 1))
            pages << page;
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(pages);
    return pages;
}

bool printPages(const Paper& paper, const QList<int>& pages, QPagedPaintDevice& device, QWidget* parent) {
    constexpr int millisecondsBeforeShowing = 300;
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    const auto count = static_cast<int>(pages.size());
    QProgressDialog progress(Text::tr("Making the pages…"), Text::tr("Stop"), 0, count, parent);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(millisecondsBeforeShowing);
    for (int done = 0; done < count; ++done) {
        progress.setValue(done);
        if (progress.wasCanceled())
            return false;
        if (done > 0)
            device.newPage();
        paintPage(painter, QRectF(0, 0, device.width(), device.height()), paper, pages.at(done));
    }
    return painter.end();
}

std::optional<QByteArray> toPdf(const Paper& paper, const QString& title, QWidget* parent) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Lineup");
    writer.setPageLayout(paper.layout());
    QList<int> pages(paper.pageCount());
    std::iota(pages.begin(), pages.end(), 0);
    if (!printPages(paper, pages, writer, parent))
        return std::nullopt;
    return buffer.data();
}

} // namespace lineup::app
