#include "gui/tools/worksheet/worksheet_dialog.h"

#include "gui/tools/worksheet/printing.h"
#include "gui/tools/worksheet/worksheet.h"
#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <QBuffer>
#include <QDialogButtonBox>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPushButton>

#include <numeric>

namespace lineup::app {

WorksheetDialog::WorksheetDialog(const Entries& collection, const Entries& selection,
                                 const std::optional<Puzzle>& shown, Exporter& exporter,
                                 MessageArea& messages, QWidget* parent)
    : QDialog(parent), m_status(plainLabel("worksheetStatus")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Text::tr("Print a worksheet"));
    // One selected puzzle is just the one on the board.
    if (selection.size() > 1)
        m_source->addItem(Text::tr("The selection (%1)").arg(selection.size()),
                          QVariant::fromValue(selection));
    if (!collection.isEmpty())
        m_source->addItem(Text::tr("The collection (%1)").arg(collection.size()),
                          QVariant::fromValue(collection));
    if (shown)
        m_source->addItem(Text::tr("This puzzle"),
                          QVariant::fromValue(Entries{makeEntry(titleFor(*shown), *shown)}));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* save = buttons->addButton(Text::tr("Save as PDF…"), QDialogButtonBox::ActionRole);
    QPushButton* print = buttons->addButton(Text::tr("Print…"), QDialogButtonBox::ActionRole);
    save->setObjectName("savePdf");
    (new QVBoxLayout(this))
        ->addLayout(column({{row({column({{makeForm(), 1}, m_status}), m_preview}), 1}, buttons}));
    print->setDefault(true);
    m_preview->setAccessibleName(Text::tr("Preview"));
    m_preview->setObjectName("preview");
    m_preview->setFrameShape(QFrame::StyledPanel);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(save, &QPushButton::clicked, this,
            [this, &exporter] { exporter.savePdf([this] { return makePdf(); }, this); });
    connect(print, &QPushButton::clicked, this, &WorksheetDialog::print);
    connect(&messages, &MessageArea::messageShown, m_status, &QLabel::setText);
    refresh();
    if (collection.isEmpty())
        m_status->setText(Text::tr("For more puzzles, choose Tools, New set of puzzles."));
}

QFormLayout* WorksheetDialog::makeForm() {
    constexpr int maxTitleLength = 100;
    m_title->setObjectName("worksheetTitle");
    m_title->setText(Text::tr("Who could have done this?"));
    m_title->setMaxLength(maxTitleLength);
    m_title->setMinimumWidth(14 * em(this));
    m_source->setObjectName("source");
    for (const QPageSize::PageSizeId size : {QPageSize::A4, QPageSize::Letter})
        m_paperSize->addItem(QPageSize::key(size), size);
    m_paperSize->setCurrentIndex(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
    m_withRules->setText(Text::tr("Start with the rules"));
    m_withKey->setText(Text::tr("Add an answer key"));

    auto* form = new QFormLayout;
    form->addRow(Text::tr("&Title:"), m_title);
    form->addRow(Text::tr("&Puzzles:"), m_source);
    form->addRow(Text::tr("P&aper:"), m_paperSize);
    for (QCheckBox* box : {m_withRules, m_withKey}) {
        box->setChecked(true);
        form->addRow(box);
        connect(box, &QCheckBox::toggled, this, &WorksheetDialog::refresh);
    }
    m_page->setObjectName("shownPage");
    form->addRow(Text::tr("Show pa&ge:"), m_page);
    connect(m_page, &QSpinBox::valueChanged, this, &WorksheetDialog::showPage);
    connect(m_title, &QLineEdit::editingFinished, this, &WorksheetDialog::refresh);
    connect(m_source, &QComboBox::currentIndexChanged, this, &WorksheetDialog::refresh);
    connect(m_paperSize, &QComboBox::currentIndexChanged, this, &WorksheetDialog::refresh);
    return form;
}

void WorksheetDialog::refresh() {
    const auto entries = m_source->currentData().value<Entries>();
    m_status->setText(
        entries.size() > Worksheet::maxPuzzles
            ? Text::tr("A worksheet holds at most 200 puzzles, so only the first 200 are on it.")
            : QString());
    const Worksheet worksheet{entries.mid(0, Worksheet::maxPuzzles), m_withRules->isChecked(),
                              m_withKey->isChecked(),
                              m_paperSize->currentData().value<QPageSize::PageSizeId>(), m_title->text()};
    m_paper = worksheet.layOut();
    m_page->setRange(1, m_paper.pageCount());
    m_page->setSuffix(" / " + QString::number(m_paper.pageCount()));
    showPage();
}

void WorksheetDialog::showPage() {
    const QPageLayout& layout = m_paper.layout();
    const qreal scale =
        std::min(0.75 * parentWidget()->height(), 40.0 * em(this)) / layout.fullRectPoints().height();
    QPixmap page(layout.fullRectPoints().size() * scale * devicePixelRatio());
    page.setDevicePixelRatio(devicePixelRatio());
    page.fill(Qt::white);
    QPainter painter(&page);
    painter.scale(scale, scale);
    m_paper.paintPage(painter, layout.paintRectPoints(), m_page->value() - 1);
    painter.end();
    m_preview->setPixmap(page);
}

std::optional<QByteArray> WorksheetDialog::makePdf() {
    refresh();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(m_title->text());
    writer.setCreator("Lineup");
    writer.setPageLayout(m_paper.layout());
    QList<int> pages(m_paper.pageCount());
    std::iota(pages.begin(), pages.end(), 0);
    return printWithProgress(m_paper, writer, pages, this) ? std::optional(buffer.data()) : std::nullopt;
}

void WorksheetDialog::print() {
    refresh();
    const int pageCount = m_paper.pageCount();
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageLayout(m_paper.layout());
    printer.setDocName(m_title->text());
    // The dialog of Qt 6.4 refuses any list of pages unless the printer has one already.
    printer.setFromTo(1, pageCount);
    QPrintDialog dialog(&printer, this);
    dialog.setMinMax(1, pageCount);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QList<int> pages = takePagesToPrint(printer, pageCount);
    if (pages.isEmpty())
        m_status->setText(
            Text::tr("Nothing was printed: the worksheet has only %n page(s).", nullptr, pageCount));
    else if (printWithProgress(m_paper, printer, pages, this))
        m_status->setText(Text::tr("The worksheet was sent to the printer."));
    else
        m_status->setText(Text::tr("Not all of the worksheet was printed."));
}

} // namespace lineup::app
