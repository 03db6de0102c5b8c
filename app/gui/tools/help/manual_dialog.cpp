#include "gui/tools/help/manual_dialog.h"

#include "gui/widgets/layouts.h"
#include "gui/widgets/markdown_view.h"
#include "gui/widgets/metrics.h"
#include "io/reading.h"
#include "presentation/language.h"
#include "presentation/text.h"

#include <QDialogButtonBox>

namespace lineup::app {
namespace {

QStringList manualPages() {
    return {"puzzles", "window", "files", "teaching", "testing", "coaching", "command-line", "keys"};
}

QString pageText(const QString& page) {
    return readBytes(":/manual/" + languageCode() + '/' + page + ".md");
}

QString pageTitle(const QString& page) {
    QString firstLine = pageText(page).section('\n', 0, 0);
    return firstLine.remove("# ");
}

} // namespace

ManualDialog::ManualDialog(const QString& page, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Text::tr("Lineup manual"));
    listPages();
    auto* reader = new MarkdownView("manualPage", windowTitle());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(row({m_contents, reader}));
    layout->addWidget(buttons);
    resize((QSize(58, 42) * em(this)).boundedTo(parent->size() * 0.92));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(reader, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { showPage(QFileInfo(link.fileName()).baseName()); });
    connect(m_contents, &QListWidget::currentRowChanged, reader,
            [reader](int row) { reader->showMarkdown(pageText(manualPages().value(row))); });
    showPage(page);
}

void ManualDialog::listPages() {
    m_contents->setAccessibleName(Text::tr("Pages"));
    m_contents->setSpacing(em(this) / 6);
    for (const QString& page : manualPages())
        m_contents->addItem(pageTitle(page));
    m_contents->setFixedWidth(m_contents->sizeHintForColumn(0) + (2 * em(this)));
}

void ManualDialog::showPage(const QString& page) {
    m_contents->setCurrentRow(static_cast<int>(manualPages().indexOf(page)));
}

} // namespace lineup::app
