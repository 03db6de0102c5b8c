#include "gui/tools/help/manual_dialog.h"

#include "gui/widgets/labels.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/metrics.h"
#include "io/reading.h"
#include "presentation/kinds.h"
#include "presentation/language.h"
#include "presentation/text.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QMessageBox>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace lineup::app {
namespace {

const QStringList& pageNames() {
    static const QStringList names{"puzzles", "window",   "files",        "teaching",
                                   "testing", "coaching", "command-line", "keys"};
    return names;
}

QString pageText(const QString& name) {
    return readBytes(":/manual/" + languageCode() + '/' + name + ".md");
}

/// Qt lays Markdown out with little spacing, and does not wrap code.
void improveLayout(QTextDocument& document, const QPalette& palette, int line) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0 && block != document.begin())
            format.setTopMargin(line);
        if (format.hasProperty(QTextFormat::BlockCodeLanguage))
            format.setBackground(palette.alternateBase());
        format.setNonBreakableLines(false);
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(palette.mid());
            format.setCellPadding(line / 4.0);
            format.setBottomMargin(line / 2.0);
            table->setFormat(format);
        }
    }
}

} // namespace

ManualDialog::ManualDialog(const QString& page, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Text::tr("Lineup manual"));
    auto* contents = new QListWidget;
    contents->setAccessibleName(Text::tr("Pages"));
    contents->setSpacing(em(this) / 6);
    for (const QString& name : pageNames())
        contents->addItem(pageText(name).section('\n', 0, 0).mid(2));
    contents->setFixedWidth(contents->sizeHintForColumn(0) + (2 * em(this)));
    auto* reader = new QTextBrowser;
    reader->setObjectName("manualPage");
    reader->setAccessibleName(windowTitle());
    reader->setOpenLinks(false);
    reader->setTextInteractionFlags(Qt::TextBrowserInteraction | Qt::TextSelectableByKeyboard);
    reader->document()->setDocumentMargin(em(this));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    (new QVBoxLayout(this))->addLayout(column({row({contents, reader}), buttons}));
    resize((QSize(58, 42) * em(this)).boundedTo(parent->size() * 0.92));

    const auto showPage = [contents](const QString& name) {
        contents->setCurrentRow(static_cast<int>(pageNames().indexOf(name)));
    };
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(reader, &QTextBrowser::anchorClicked, this,
            [showPage](const QUrl& link) { showPage(link.fileName().section('.', 0, 0)); });
    connect(contents, &QListWidget::currentRowChanged, reader, [reader](int row) {
        reader->setMarkdown(pageText(pageNames().value(row)));
        improveLayout(*reader->document(), reader->palette(), em(reader));
    });
    showPage(page);
}

void showRules(QWidget* parent, Kind kind) {
    const KindWords words = wordsFor(kind);
    auto* dialog = new QDialog(parent->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("How this puzzle works"));
    dialog->setAccessibleDescription(words.rules.join(' '));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    dialog->setLayout(column({headingLabel("rulesHeading", words.question),
                              {plainLabel("rulesText", words.rules.join("\n\n")), 1},
                              buttons}));
    dialog->layout()->setContentsMargins(QMargins(1, 1, 1, 1) * em(dialog));
    dialog->layout()->setSpacing(em(dialog));
    const int width = 34 * em(dialog);
    dialog->resize(width, dialog->heightForWidth(width));
    dialog->open();
}

void showAbout(QWidget* parent) {
    QMessageBox::about(
        parent, Text::tr("About Lineup"),
        "Lineup " LINEUP_VERSION "\n\n" +
            Text::tr("Lineup says which chess pieces or dice collectors fit a puzzle.") + "\n\n" +
            Text::tr(
                "The puzzles come from Baekjoon 29527, Codeforces Gym 104586 G and Baekjoon 31336. The Russian translation is model-made."));
}

} // namespace lineup::app
