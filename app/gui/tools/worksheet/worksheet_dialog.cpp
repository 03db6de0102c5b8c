#include "gui/tools/worksheet/worksheet_dialog.h"

#include "gui/tools/collection/lesson_dialogs.h"
#include "gui/tools/worksheet/paper.h"
#include "gui/tools/worksheet/worksheet.h"
#include "gui/widgets/layouts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPrintDialog>
#include <QPushButton>
#include <QSpinBox>

namespace lineup::app {
namespace {

class WorksheetDialog : public QDialog {
public:
    WorksheetDialog(Workspace& workspace, const Entries& entries, Exporter& exporter, MessageArea& messages,
                    QWidget* parent)
        : QDialog(parent), m_workspace(workspace), m_entries(entries.mid(0, Worksheet::maxPuzzles)) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Text::tr("Print a worksheet"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QPushButton* save = buttons->addButton(Text::tr("Save as PDF…"), QDialogButtonBox::ActionRole);
        QPushButton* print = buttons->addButton(Text::tr("Print…"), QDialogButtonBox::ActionRole);
        save->setObjectName("savePdf");
        (new QVBoxLayout(this))
            ->addLayout(column({{row({column({{makeForm(), 1}, m_status}), m_preview}), 1}, buttons}));
        print->setDefault(true);
        m_preview->setAccessibleName(Text::tr("Preview"));
        m_preview->setFrameShape(QFrame::StyledPanel);
        m_status->setText(
            entries.size() > m_entries.size()
                ? Text::tr("A worksheet holds at most 200 puzzles, so only the first 200 are on it.")
                : Text::tr("%n puzzle(s)", nullptr, static_cast<int>(entries.size())));

        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(save, &QPushButton::clicked, this,
                [this, &exporter] { exporter.savePdf(toPdf(m_paper), this); });
        connect(print, &QPushButton::clicked, this, &WorksheetDialog::print);
        connect(&messages, &MessageArea::messageShown, m_status, &QLabel::setText);
        for (const SettingBase* setting : workspace.settings().findChildren<SettingBase*>())
            connect(setting, &SettingBase::changed, this, &WorksheetDialog::refresh);
        refresh();
    }

private:
    QFormLayout* makeForm() {
        for (const QPageSize::PageSizeId size : {QPageSize::A4, QPageSize::Letter})
            m_paperSize->addItem(QPageSize::key(size), size);
        m_paperSize->setCurrentIndex(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? 1
                                                                                                        : 0);
        m_page->setObjectName("shownPage");
        auto* form = new QFormLayout;
        addLessonRows(form, m_workspace.settings());
        m_withKey->setChecked(true);
        form->addRow(m_withKey);
        form->addRow(Text::tr("P&aper:"), m_paperSize);
        form->addRow(Text::tr("Show pa&ge:"), m_page);
        connect(m_withKey, &QCheckBox::toggled, this, &WorksheetDialog::refresh);
        connect(m_page, &QSpinBox::valueChanged, this, &WorksheetDialog::showPage);
        connect(m_paperSize, &QComboBox::currentIndexChanged, this, &WorksheetDialog::refresh);
        return form;
    }

    void refresh() {
        const Worksheet worksheet{m_workspace.lesson(m_entries), m_workspace.settings().lessonHasTitles.get(),
                                  m_withKey->isChecked(),
                                  m_paperSize->currentData().value<QPageSize::PageSizeId>()};
        m_paper = worksheet.layOut();
        m_page->setRange(1, m_paper.pageCount());
        m_page->setSuffix(" / " + QString::number(m_paper.pageCount()));
        showPage();
    }

    void showPage() {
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

    void print() {
        const int pageCount = m_paper.pageCount();
        QPrinter printer(QPrinter::HighResolution);
        if (printer.outputFormat() != QPrinter::NativeFormat) {
            m_status->setText(Text::tr("This computer has no printer. You can save the worksheet as PDF."));
            return;
        }
        printer.setPageLayout(m_paper.layout());
        printer.setDocName("Lineup");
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
        else if (printPages(m_paper, printer, pages))
            m_status->setText(Text::tr("The worksheet was sent to the printer."));
        else
            m_status->setText(Text::tr("Not all of the worksheet was printed."));
    }

    Workspace& m_workspace;
    Entries m_entries;
    QComboBox* m_paperSize = new QComboBox;
    QCheckBox* m_withKey = new QCheckBox(Text::tr("Add an answer key"));
    QLabel* m_status = plainLabel("worksheetStatus");
    QSpinBox* m_page = new QSpinBox;
    QLabel* m_preview = shortLabel("preview");
    Paper m_paper;
};

} // namespace

void openWorksheetDialog(Workspace& workspace, const Entries& entries, Exporter& exporter,
                         MessageArea& messages, QWidget* parent) {
    (new WorksheetDialog(workspace, entries, exporter, messages, parent))->open();
}

} // namespace lineup::app
