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

const QStringList& pageNames() {
    static const QStringList names{"puzzles", "window",   "files",        "teaching",
                                   "testing", "coaching", "command-line", "keys"};
    return names;
}

QString pageText(const QString& name) {
    return readBytes(":/manual/" + languageCode() + '/' + name + ".md");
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
    auto* reader = new MarkdownView("manualPage", windowTitle());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    (new QVBoxLayout(this))->addLayout(column({row({contents, reader}), buttons}));
    resize((QSize(58, 42) * em(this)).boundedTo(parent->size() * 0.92));

    const auto showPage = [contents](const QString& name) {
        contents->setCurrentRow(static_cast<int>(pageNames().indexOf(name)));
    };
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(reader, &QTextBrowser::anchorClicked, this,
            [showPage](const QUrl& link) { showPage(link.fileName().section('.', 0, 0)); });
    connect(contents, &QListWidget::currentRowChanged, reader,
            [reader](int row) { reader->showMarkdown(pageText(pageNames().value(row))); });
    showPage(page);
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
