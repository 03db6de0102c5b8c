#include "gui/tools/help/manual_dialog.h"

#include "gui/widgets/layouts.h"
#include "gui/widgets/markdown_view.h"
#include "gui/widgets/metrics.h"
#include "io/reading.h"
#include "presentation/kinds.h"
#include "presentation/language.h"
#include "presentation/text.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QMessageBox>

namespace lineup::app {
namespace {

QString pageText(const QString& name) {
    return readBytes(":/manual/" + languageCode() + '/' + name + ".md");
}

} // namespace

void showManual(QWidget* parent, const QString& page) {
    static const QStringList pageNames{"puzzles", "window",   "files",        "teaching",
                                       "testing", "coaching", "command-line", "keys"};
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Lineup manual"));
    auto* contents = new QListWidget;
    contents->setAccessibleName(Text::tr("Pages"));
    contents->setSpacing(em(dialog) / 6);
    for (const QString& name : pageNames)
        contents->addItem(pageText(name).section('\n', 0, 0).mid(2));
    contents->setFixedWidth(contents->sizeHintForColumn(0) + (2 * em(dialog)));
    auto* reader = new MarkdownView("manualPage", dialog->windowTitle());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    (new QVBoxLayout(dialog))->addLayout(column({row({contents, reader}), buttons}));
    dialog->resize((QSize(58, 42) * em(dialog)).boundedTo(parent->size() * 0.92));

    const auto showPage = [contents](const QString& name) {
        contents->setCurrentRow(static_cast<int>(pageNames.indexOf(name)));
    };
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(reader, &QTextBrowser::anchorClicked, dialog,
                     [showPage](const QUrl& link) { showPage(link.fileName().section('.', 0, 0)); });
    QObject::connect(contents, &QListWidget::currentRowChanged, reader,
                     [reader](int row) { reader->showMarkdown(pageText(pageNames.value(row))); });
    showPage(page);
    dialog->show();
}

void showRules(QWidget* parent, Kind kind) {
    const KindWords words = wordsFor(kind);
    auto* box = new QMessageBox(QMessageBox::NoIcon, Text::tr("How this puzzle works"), words.question,
                                QMessageBox::Close, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setInformativeText(words.rules.join("\n\n"));
    box->open();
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
