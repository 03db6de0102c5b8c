#include "presentation/kinds.h"

#include "presentation/text.h"

#include <lineup/internal/table.h>

namespace lineup::app {
namespace {

KindWords pathWords() {
    return {
        Text::tr("Path"),
        Text::tr("Who could have walked this?"),
        Text::tr("Click a square to add a move, or drag from the last point."),
        Text::tr("No piece fits"),
        Text::tr("One piece made all the moves, and captured nothing."),
        Text::tr("Draw a path for just %1"),
        {Text::tr(
             "One piece stood alone on the board and walked these squares in order, starting at 0. It captured nothing and did not castle, and every move took it to another square."),
         Text::tr(
             "A rook moves along a rank or a file, a bishop along a diagonal, and a queen both ways. A king goes one square in any direction. A knight jumps two squares one way and one to the side."),
         Text::tr(
             "A pawn goes one square forward, or two from its home rank: rank 2 for white, rank 7 for black. A white pawn never stands on rank 1, nor a black one on rank 8. There is no promotion: a pawn on its last rank has no more moves.")},
    };
}

KindWords highlightsWords() {
    return {
        Text::tr("Highlights"),
        Text::tr("Who could have these moves?"),
        Text::tr("Click or drag to light squares."),
        Text::tr("No piece fits"),
        Text::tr("Other pieces may have blocked some of its moves."),
        Text::tr("Light squares for just %1"),
        {Text::tr(
             "A chess app lit every square that one piece could move to, and then all the pieces vanished. The piece itself stood on an unlit square."),
         Text::tr(
             "Other pieces of either side may have been in the way. A friend stops a line before its square, and an enemy on its square. So each line from the piece is lit for some distance, perhaps none, and is dark after that. Any of a king’s or a knight’s squares may be dark."),
         Text::tr(
             "The piece was not a pawn. Castling, checks and pins do not count. If nothing is lit, every piece fits, since its own pieces could block every move.")},
    };
}

KindWords diceWords() {
    return {
        Text::tr("Dice"),
        Text::tr("Whose die could this be?"),
        Text::tr("Click a face, then change it."),
        Text::tr("No collector fits"),
        Text::tr("The other three faces could be anything."),
        Text::tr("Make a die for just %1"),
        {Text::tr(
             "You see three faces of a die. Each face has a colour and a number, written in one of three styles: dots, a digit or a Roman numeral."),
         Text::tr(
             "Each collector keeps only dice whose six faces all follow one rule. A collector fits if the three hidden faces could be chosen so that the rule holds."),
         Text::tr("A die has each number from 1 to 6 once. Opposite faces need not add up to seven.")},
    };
}

QString lineOf(const Path& path) {
    constexpr std::size_t maxNamed = 8;
    const auto squares = path.squares();
    QStringList names;
    for (const Square square : squares.first(squares.size() > maxNamed ? 3 : squares.size()))
        names << nameOf(square);
    return (squares.size() > maxNamed ? names << "…" << nameOf(squares.back()) : names).join(' ');
}

QString lineOf(const Highlights& highlights) {
    constexpr qsizetype maxNamed = 8;
    const QStringList names = namesOf(highlights.lit);
    return (names.size() > maxNamed ? names.first(3) << "…" << names.last() : names).join(' ');
}

QString lineOf(const Dice& dice) {
    return judgeText(dice).trimmed().replace('\n', ", ").replace('.', u'•');
}

} // namespace

QString inOneLine(const Puzzle& puzzle) {
    return std::visit([](const auto& evidence) { return lineOf(evidence); }, puzzle);
}

KindWords wordsFor(Kind kind) {
    constexpr PerKind<KindWords (*)()> makers{
        {{Kind::Path, pathWords}, {Kind::Highlights, highlightsWords}, {Kind::Dice, diceWords}}};
    return makers[kind]();
}

QString reminderFor(const Puzzle& puzzle, Level level) {
    if (kindOf(puzzle) == Kind::Highlights && level == Level::Easy && !needsBlockers(puzzle))
        return Text::tr("The piece stood alone on the board.");
    return wordsFor(kindOf(puzzle)).reminder;
}

QString howToUpload() {
    return Text::tr("To upload it, open the folder, select all that is in it, and make a ZIP file of that.");
}

QString nameOf(Level level) {
    return QStringList{Text::tr("Easy"), Text::tr("Medium"), Text::tr("Hard")}.at(qToUnderlying(level));
}

} // namespace lineup::app
