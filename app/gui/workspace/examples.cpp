#include "gui/workspace/examples.h"

#include "presentation/text.h"

#include <lineup/internal/generate.h>
#include <lineup/text/read.h>

#include <QFile>

namespace lineup::app {
namespace {

Puzzle bundled(const QString& name) {
    QFile file(":/examples/" + name + ".txt");
    return read(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "").puzzle.value();
}

std::vector<Example> pathExamples() {
    return {
        {Text::tr("Only the queen"), bundled("only-the-queen")},
        {Text::tr("A pawn’s whole journey"), bundled("pawn-journey")},
        {Text::tr("The king’s triangle"), bundled("kings-triangle")},
        {Text::tr("Nobody can do this"), bundled("nobody")},
        {Text::tr("A knight visits every square"), bundled("knights-tour")},
        {Text::tr("1,000 moves, and the last one decides"), bundled("thousand-moves")},
    };
}

template <Kind kind>
std::vector<Example> published() {
    std::vector<Example> examples;
    for (const Puzzle& puzzle : samples(kind))
        examples.push_back({Text::tr("Sample %1").arg(examples.size() + 1), puzzle});
    return examples;
}

template <typename Blank>
std::optional<Puzzle> blank() {
    return Blank();
}

} // namespace

const Starters& startersFor(Kind kind) {
    static constexpr PerKind<Starters> starters{{
        {Kind::Path, {blank<std::optional<Puzzle>>, pathExamples, 0, "rook"}},
        {Kind::Highlights, {blank<Highlights>, published<Kind::Highlights>, 0, "rook"}},
        {Kind::Dice, {blank<Dice>, published<Kind::Dice>, 3, "Paul"}},
    }};
    return starters[kind];
}

} // namespace lineup::app
