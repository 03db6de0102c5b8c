#include "gui/tools/worksheet/printing.h"

#include "presentation/text.h"

#include <QPageRanges>
#include <QPrintEngine>
#include <QProgressDialog>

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

bool printWithProgress(const Paper& paper, QPagedPaintDevice& device, const QList<int>& pages,
                       QWidget* parent) {
    constexpr int showAfterMilliseconds = 300;
    QProgressDialog progress(Text::tr("Making the pages…"), Text::tr("Stop"), 0,
                             static_cast<int>(pages.size()), parent);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(showAfterMilliseconds);
    progress.setValue(0);
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    for (int done = 0; done < pages.size() && !progress.wasCanceled(); progress.setValue(++done)) {
        if (done > 0)
            device.newPage();
        paper.paintPage(painter, QRectF(0, 0, device.width(), device.height()), pages[done]);
    }
    return !progress.wasCanceled() && painter.end();
}

} // namespace lineup::app
