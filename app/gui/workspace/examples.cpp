#include "gui/workspace/examples.h"

#include "presentation/text.h"

#include <lineup/internal/generate.h>
#include <lineup/text/read.h>

#include <QFile>

#include <algorithm>

namespace lineup::app {
namespace {

Puzzle bundled(const QString& name) {
    QFile file(":/examples/" + name + ".txt");
    return read(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "").puzzle.value();
}

WorkedExample worked(const Puzzle& puzzle, std::string_view candidate) {
    const auto names = candidateNames(kindOf(puzzle));
    return {puzzle, static_cast<int>(std::ranges::find(names, candidate) - names.begin())};
}

} // namespace

std::vector<Example> examples(Kind kind) {
    if (kind == Kind::Path) {
        return {
            {Text::tr("Only the queen"), bundled("only-the-queen")},
            {Text::tr("A pawn’s whole journey"), bundled("pawn-journey")},
            {Text::tr("The king’s triangle"), bundled("kings-triangle")},
            {Text::tr("Nobody can do this"), bundled("nobody")},
            {Text::tr("A knight visits every square"), bundled("knights-tour")},
            {Text::tr("1,000 moves, and the last one decides"), bundled("thousand-moves")},
        };
    }
    std::vector<Example> published;
    for (const Puzzle& puzzle : samples(kind))
        published.push_back({Text::tr("Sample %1").arg(published.size() + 1), puzzle});
    return published;
}

WorkedExample workedExample(Kind kind) {
    switch (kind) {
    case Kind::Path: return worked(bundled("only-the-queen"), "rook");
    case Kind::Highlights: return worked(samples(kind).at(0), "rook");
    case Kind::Dice: break;
    }
    return worked(samples(kind).at(3), "Paul");
}

} // namespace lineup::app
