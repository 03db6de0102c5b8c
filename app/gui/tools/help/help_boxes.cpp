#include "gui/tools/help/help_boxes.h"

#include "presentation/kinds.h"
#include "presentation/text.h"

#include <QMessageBox>

namespace lineup::app {

void showRules(QWidget* parent, Kind kind) {
    const KindWords words = wordsFor(kind);
    auto* box = new QMessageBox(QMessageBox::NoIcon, Text::tr("How this puzzle works"), words.question,
                                QMessageBox::Close, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setInformativeText(words.rules.join("\n\n"));
    box->open();
}

void showAbout(QWidget* parent) {
    const QStringList paragraphs{
        "Lineup " LINEUP_VERSION, Text::tr("Lineup says which chess pieces or dice collectors fit a puzzle."),
        Text::tr(
            "The puzzles come from Baekjoon 29527, Codeforces Gym 104586 G and Baekjoon 31336. The Russian translation is model-made."),
        Text::tr("It uses Qt %1, by The Qt Company and others, under the GNU LGPL version 3.")
            .arg(qVersion())};
    QMessageBox::about(parent, Text::tr("About Lineup"), paragraphs.join("\n\n"));
}

} // namespace lineup::app
