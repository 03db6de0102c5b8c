#include "gui/tools/worksheet/worksheet_dialog.h"

#include "gui/widgets/parts.h"
#include "presentation/kinds.h"
#include "presentation/text.h"

#include <QDialogButtonBox>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>

namespace lineup::app {

WorksheetDialog::WorksheetDialog(Workspace& workspace, const Entries& selection, Exporter& exporter,
                                 Messenger& messenger, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_sources{Entries()}, m_status(plainLabel("worksheetStatus")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Text::tr("Print a worksheet"));
    m_source->addItem(Text::tr("A fresh set"));
    for (const auto& [entries, text] :
         {std::pair(workspace.collection().entries(), Text::tr("The collection (%1)")),
          std::pair(selection, Text::tr("The selection (%1)"))}) {
        if (!entries.isEmpty()) {
            m_sources << entries;
            m_source->addItem(text.arg(entries.size()));
        }
    }
    // One selected puzzle is usually just the one that was last opened.
    m_source->setCurrentIndex(std::min(m_source->count() - 1, selection.size() > 1 ? 2 : 1));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_outputs = {buttons->addButton(Text::tr("Save as PDF…"), QDialogButtonBox::ActionRole),
                 buttons->addButton(Text::tr("Print…"), QDialogButtonBox::ActionRole)};
    m_outputs[0]->setObjectName("savePdf");
    (new QVBoxLayout(this))
        ->addLayout(column({{row({column({{makeForm(), 1}, m_status}), {m_preview, 1}}), 1}, buttons}));
    m_outputs[1]->setDefault(true);
    resize((QSize(54, 44) * em(this)).boundedTo(parent->size() * 0.92));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_outputs[0], &QPushButton::clicked, this,
            [this, &exporter] { exporter.savePdf(worksheet().toPdf(), this); });
    connect(m_outputs[1], &QPushButton::clicked, this, &WorksheetDialog::print);
    connect(&messenger, &Messenger::said, m_status, &QLabel::setText);
    deal();
}

QFormLayout* WorksheetDialog::makeForm() {
    m_title->setObjectName("worksheetTitle");
    m_title->setText(Text::tr("Who could have done this?"));
    m_title->setMinimumWidth(14 * em(this));
    m_source->setObjectName("source");
    for (const QPageSize::PageSizeId size : {QPageSize::A4, QPageSize::Letter})
        m_paperSize->addItem(QPageSize::key(size), size);
    m_paperSize->setCurrentIndex(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
    m_withKey->setText(Text::tr("Add an answer key"));
    m_withKey->setChecked(true);

    auto* form = new QFormLayout;
    form->addRow(Text::tr("&Title:"), m_title);
    form->addRow(Text::tr("P&aper:"), m_paperSize);
    form->addRow(m_withKey);
    form->addRow(Text::tr("&Puzzles:"), m_source);
    m_freshOptions = makeFreshOptions();
    form->addRow(m_freshOptions);
    connect(m_title, &QLineEdit::textChanged, this, &WorksheetDialog::refresh);
    connect(m_source, &QComboBox::currentIndexChanged, this, &WorksheetDialog::refresh);
    connect(m_paperSize, &QComboBox::currentIndexChanged, this, &WorksheetDialog::refresh);
    connect(m_withKey, &QCheckBox::toggled, this, &WorksheetDialog::refresh);
    return form;
}

QWidget* WorksheetDialog::makeFreshOptions() {
    constexpr int usualCount = 12;
    auto* options = new QWidget;
    auto* form = new QFormLayout(options);
    form->setContentsMargins(em(this), 0, 0, 0);
    for (const Kind kind : allKinds) {
        QCheckBox* box = m_kinds[kind] = new QCheckBox(wordsFor(kind).title);
        box->setChecked(true);
        form->addRow(box);
        connect(box, &QCheckBox::toggled, this, &WorksheetDialog::deal);
    }
    for (const Level level : allLevels)
        m_level->addItem(nameOf(level));
    m_count->setRange(1, Worksheet::maxPuzzles);
    m_count->setValue(usualCount);
    auto* again = new QPushButton(Text::tr("Deal again"));
    m_keep = new QPushButton(Text::tr("Keep in the collection"));
    m_keep->setObjectName("keep");
    form->addRow(Text::tr("&Level:"), m_level);
    form->addRow(Text::tr("&How many:"), m_count);
    for (QPushButton* button : {again, m_keep}) {
        button->setAutoDefault(false);
        form->addRow(button);
    }

    connect(m_level, &QComboBox::currentIndexChanged, this, &WorksheetDialog::deal);
    connect(m_count, &QSpinBox::valueChanged, this, &WorksheetDialog::deal);
    connect(again, &QPushButton::clicked, this, &WorksheetDialog::deal);
    connect(m_keep, &QPushButton::clicked, this, [this] {
        if (m_workspace.collection().append(m_sources.front())) {
            m_keep->setEnabled(false);
            m_status->setText(Text::tr("The set is now in the collection."));
        }
    });
    return options;
}

Entries WorksheetDialog::chosenEntries() const {
    return m_sources.at(m_source->currentIndex());
}

Worksheet WorksheetDialog::worksheet() const {
    return {m_title->text(), chosenEntries().mid(0, Worksheet::maxPuzzles), m_withKey->isChecked(),
            m_paperSize->currentData().value<QPageSize::PageSizeId>()};
}

void WorksheetDialog::deal() {
    QList<Kind> kinds;
    for (const Kind kind : allKinds) {
        if (m_kinds[kind]->isChecked())
            kinds << kind;
    }

    const Level level = allLevels.at(m_level->currentIndex());
    Entries& fresh = m_sources.front();
    fresh.clear();
    for (int i = 0; i < m_count->value() && !kinds.isEmpty(); ++i) {
        const Kind kind = kinds.at(i * kinds.size() / m_count->value());
        fresh << makeEntry(wordsFor(kind).title + " (" + nameOf(level).toLower() + ')',
                           lineup::deal(kind, level, 1, m_workspace.random()).front());
    }
    m_keep->setEnabled(!fresh.isEmpty());
    refresh();
}

void WorksheetDialog::refresh() {
    const qsizetype count = chosenEntries().size();
    m_freshOptions->setEnabled(m_source->currentIndex() == 0);
    for (QPushButton* button : std::as_const(m_outputs))
        button->setEnabled(count > 0);
    m_status->setText(
        count > Worksheet::maxPuzzles
            ? Text::tr("A worksheet holds at most 200 puzzles, so only the first 200 are on it.")
            : QString());
    m_preview->setWorksheet(worksheet());
}

void WorksheetDialog::print() {
    const Worksheet sheet = worksheet();
    const Paper paper = sheet.layOut();
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageLayout(sheet.pageLayout());
    printer.setDocName(sheet.title);
    QPrintDialog dialog(&printer, this);
    dialog.setMinMax(1, static_cast<int>(paper.pages().size()));
    if (dialog.exec() != QDialog::Accepted)
        return;
    const bool sent = printer.fromPage() > 0
                          ? paper.print(printer, printer.fromPage() - 1, printer.toPage() - 1)
                          : paper.print(printer);
    m_status->setText(sent ? Text::tr("The worksheet was sent to the printer.")
                           : Text::tr("The printer did not take the worksheet."));
}

} // namespace lineup::app
