#include "gui/model/examples.h"

#include "io/reading.h"
#include "presentation/text.h"

#include <lineup/internal/generate.h>
#include <lineup/text/read.h>

namespace lineup::app {
namespace {

Puzzle bundled(const QString& name) {
    return read(readBytes(":/examples/" + name + ".txt").toStdString()).puzzle.value();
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

/// The judge's samples, under these titles.
std::vector<Example> published(Kind kind, const QStringList& titles) {
    std::vector<Example> examples;
    for (const Puzzle& puzzle : samples(kind))
        examples.push_back({titles.at(std::ssize(examples)), puzzle});
    return examples;
}

std::vector<Example> highlightsExamples() {
    return published(Kind::Highlights,
                     {Text::tr("Two squares, three pieces"), Text::tr("One square too far for anybody"),
                      Text::tr("The king or the queen"), Text::tr("Only the knight")});
}

std::vector<Example> diceExamples() {
    return published(Kind::Dice,
                     {Text::tr("White with dots suits six"), Text::tr("Odd on white, even on black"),
                      Text::tr("All green: only Patrick"), Text::tr("Green digits, yellow dots"),
                      Text::tr("Three styles in black and white")});
}

} // namespace

const KindDefaults& defaultsFor(Kind kind) {
    static const KindDefaults path{.blank = std::nullopt, .examples = pathExamples, .firstExample = 0};
    static const KindDefaults highlights{
        .blank = Highlights(), .examples = highlightsExamples, .firstExample = 0};
    static const KindDefaults dice{.blank = Dice(), .examples = diceExamples, .firstExample = 3};
    static constexpr PerKind<const KindDefaults*> all{
        {{Kind::Path, &path}, {Kind::Highlights, &highlights}, {Kind::Dice, &dice}}};
    return *all[kind];
}

} // namespace lineup::app
