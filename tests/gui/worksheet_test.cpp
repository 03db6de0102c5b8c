#include "gui/tools/worksheet/paper.h"
#include "gui/tools/worksheet/worksheet.h"
#include "support/user.h"

#include <QPageRanges>
#include <QPrintEngine>
#include <QPrinterInfo>

using namespace lineup;
using namespace lineup::app;
using namespace lineup::test;

namespace {

Worksheet mixedSheet() {
    Entries entries;
    Random random(1);
    for (int i = 0; i < 12; ++i)
        entries << makeEntry(QString("Задача <%1>").arg(i),
                             deal(allKinds.at(i % 3), allLevels.at(i / 4), 1, random).front());
    const Worksheet sheet{Round::of(entries), true};
    return sheet;
}

QStringList wordsOn(const Paper& paper) {
    QStringList pages;
    for (const Paper::Items& page : paper.pages()) {
        pages << QString();
        for (const Paper::Item& item : page) {
            if (const auto* words = std::get_if<Paper::Paragraph>(&item.content))
                pages.back() += words->text + '\n';
        }
    }
    return pages;
}

bool isTidy(const Paper::Items& page, qreal height) {
    return std::ranges::all_of(page, [&](const Paper::Item& item) {
        const bool overlaps = std::ranges::any_of(page, [&](const Paper::Item& other) {
            return &other != &item && other.rect.intersects(item.rect.adjusted(1, 1, -1, -1)) &&
                   item.rect.height() > 0;
        });
        const auto* words = std::get_if<Paper::Paragraph>(&item.content);
        const qreal pointsPerUnit = Paper().layout().paintRectPoints().width() / Paper::width;
        return !overlaps && (!words || words->type.size * pointsPerUnit >= 10) &&
               item.rect.right() <= Paper::width + 1 && item.rect.bottom() <= height;
    });
}

/// A print engine that only keeps its properties. Qt's engine for CUPS needs a real printer.
class PropertiesOnly : public QPrintEngine {
public:
    void setProperty(PrintEnginePropertyKey key, const QVariant& value) override { m_values[key] = value; }
    QVariant property(PrintEnginePropertyKey key) const override { return m_values.value(key); }
    bool newPage() override { return false; }
    bool abort() override { return false; }
    int metric(QPaintDevice::PaintDeviceMetric) const override { return 0; }
    QPrinter::PrinterState printerState() const override { return QPrinter::Idle; }

private:
    QHash<int, QVariant> m_values;
};

struct PrinterWithEngine : QPrinter {
    explicit PrinterWithEngine(QPrintEngine* engine) { setEngines(engine, nullptr); }
};

} // namespace

class WorksheetTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { useLanguage(Language::English); }

    void theKeyStartsAPageAndTitlesAreOptional() {
        Worksheet sheet = mixedSheet();
        const QStringList pages = wordsOn(sheet.layOut());
        const QString all = pages.join("");
        QCOMPARE(all.count("Задача <11>"), 1);
        QVERIFY(pages.filter("Name:").value(0).contains("Задача <0>"));
        QCOMPARE(pages.filter(QRegularExpression("^Answer key\n1\\. .*\n.*\n2\\. ")).size(), 1);
        QVERIFY(!all.section("Name:", 1).section("Answer key", 0, 0).contains("Answer"));
        for (const QString& page : pages.filter("Whose die"))
            VERIFY_CONTAINS(page, "Peter: Every face is white");
        sheet.withTitles = false;
        QVERIFY(!wordsOn(sheet.layOut()).join("").contains("Задача"));
        QVERIFY(wordsOn(sheet.layOut()).front().contains("Name:"));
    }

    void sixEasyPuzzlesFitAPageAndTheirKeyAnother() {
        Random random(1);
        for (const Language language : {Language::English, Language::Russian}) {
            useLanguage(language);
            for (const Kind kind : allKinds) {
                Entries entries;
                for (const Puzzle& puzzle : deal(kind, Level::Easy, 6, random))
                    entries << makeEntry({}, puzzle);
                for (const auto size : {QPageSize::A4, QPageSize::Letter})
                    QCOMPARE(
                        Worksheet({Round::of(entries, Level::Easy), false, true, size}).layOut().pageCount(),
                        2);
            }
        }
    }

    void anEasySheetLeavesOutWhoFitsOnlyThanksToBlockers() {
        const Entries king{makeEntry({}, read("Highlights: a2 b1 b2").puzzle.value())};
        const auto wordsAt = [&](Level level) {
            return wordsOn(Worksheet{Round::of(king, level)}.layOut()).join("");
        };
        QVERIFY(!wordsAt(Level::Easy).contains("queen", Qt::CaseInsensitive));
        VERIFY_CONTAINS(wordsAt(Level::Medium), "1. king, queen");
    }

    void aRangeIsAppliedOnce() {
        // Qt's dialog puts the range among the options for CUPS, which would apply it to the chosen pages.
        constexpr auto cupsOptions = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xFE00);
        PropertiesOnly engine;
        PrinterWithEngine printer(&engine);
        engine.setProperty(cupsOptions,
                           QStringList{"sides", "two-sided", "page-ranges", "2-3", "media", "A4"});
        QCOMPARE(takePagesToPrint(printer, 5), (QList{1, 2}));
        QCOMPARE(engine.property(cupsOptions).toStringList(),
                 (QStringList{"sides", "two-sided", "media", "A4"}));
    }

    void onlyTheChosenPagesArePrintedInTheChosenOrder() {
        QPrinter printer;
        printer.setOutputFormat(QPrinter::PdfFormat);
        QCOMPARE(takePagesToPrint(printer, 3), (QList{0, 1, 2}));
        printer.setPageRanges(QPageRanges::fromString("2-4,6,9"));
        printer.setPageOrder(QPrinter::LastPageFirst);
        QCOMPARE(takePagesToPrint(printer, 7), (QList{5, 3, 2, 1}));
        QVERIFY(takePagesToPrint(printer, 1).isEmpty());
    }

    void nothingOverlapsOrLeavesThePage() {
        Worksheet sheet = mixedSheet();
        sheet.lesson.tasks << Task{makeEntry(QString("long title ").repeated(100),
                                             Path::through(std::vector<Square>(10'001)).value())};
        for (const Language language : {Language::English, Language::Russian}) {
            useLanguage(language);
            for (const auto size : {QPageSize::A4, QPageSize::Letter}) {
                sheet.size = size;
                const Paper paper = sheet.layOut();
                for (const Paper::Items& page : paper.pages())
                    QVERIFY(isTidy(page, paper.height()));
            }
        }
    }

    void aLongPathIsListedToo() {
        const Worksheet sheet{Round::of({makeEntry("", path("a1 a2 a3 a4 a5 a6 a7 a8 b8 c8 d8 e8 f8 g8"))})};
        VERIFY_CONTAINS(wordsOn(sheet.layOut()).join(""),
                        "a1  a2  a3  a4  a5  a6  a7  a8  b8  c8  d8  e8  f8  g8");
    }

    void withNoPrinterPrintSaysWhatWorks() {
        if (!QPrinterInfo::availablePrinterNames().isEmpty())
            QSKIP("This computer has a printer.");
        const User user;
        user.press("Ctrl+P");
        QVERIFY(QTest::qWaitForWindowActive(user.see("savePdf")->window()));
        user.press("Return");
        VERIFY_CONTAINS(user.text("worksheetStatus"), "no printer");
    }

    void aWorksheetIsSavedAsVectors() {
        const User user;
        user.press("Ctrl+P");
        QVERIFY(QTest::qWaitForWindowActive(user.see("savePdf")->window()));
        const QImage firstPage = user.see<QLabel>("preview")->pixmap().toImage();
        user.see("shownPage")->setFocus();
        user.press("Up");
        QVERIFY(!firstPage.isNull() && user.see<QLabel>("preview")->pixmap().toImage() != firstPage);
        User::answerFileDialog(user.file("sheet.pdf"), [&] { user.click("savePdf"); });
        const QByteArray pdf = contentsOf(user.file("sheet.pdf"));
        QVERIFY(pdf.startsWith("%PDF") && !pdf.contains("/Subtype /Image"));
        QCOMPARE(pdf.count("/Type /Page\n"), 2);
        VERIFY_CONTAINS(user.text("worksheetStatus"), "Saved");
    }
};

int main(int argc, char** argv) {
    return runSuite<QApplication, WorksheetTest>(argc, argv);
}
#include "worksheet_test.moc"
