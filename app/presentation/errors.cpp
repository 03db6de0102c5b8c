#include "presentation/errors.h"

#include "presentation/kinds.h"
#include "presentation/text.h"

namespace lineup::app {
namespace {

QString expectation(Constraint constraint) {
    using enum Constraint;
    switch (constraint) {
    case FewMoves: return Text::tr("The judge allows at most 1,000 moves.");
    case SomePiece: return Text::tr("The judge guarantees that some piece can walk the path, and none can.");
    case SomeLitSquare: return Text::tr("The judge guarantees at least one lit square, and there is none.");
    case SomeCollector: break;
    }
    return Text::tr("The judge guarantees that some collector fits, and none does.");
}

QString expectation(Mismatch::Expected expected) {
    using enum Mismatch::Expected;
    switch (expected) {
    case MoveCount: return Text::tr("Expected the number of moves, with no sign or leading zero.");
    case Square: return Text::tr("Expected a square from a1 to h8, in lower case.");
    case Cell: return Text::tr("Expected a capital X or a dot; there are 8 rows of 8.");
    case Colour: return Text::tr("Expected a colour letter: B, W, G, Y, S, R, O or P.");
    case Space: return Text::tr("Expected one space.");
    case Numeral:
        return Text::tr("Expected a number from 1 to 6, as dots, a digit or a Roman numeral in capitals.");
    case NewNumber: return Text::tr("Expected a number that no other face has.");
    case LineEnd: return Text::tr("Expected a line end (LF).");
    case FileEnd: return Text::tr("Expected the end of the file.");
    case FewerMoves: break;
    }
    return expectation(Constraint::FewMoves);
}

QString finding(std::string_view text) {
    if (text.empty())
        return Text::tr("The file ends here.");
    if (text == "\n")
        return Text::tr("Found a line end.");
    if (text == "\r")
        return Text::tr("Found a carriage return (a Windows line end).");
    if (text == " " || text == "\t")
        return Text::tr("Found a space or a tab.");
    if (text == "\xEF\xBB\xBF")
        return Text::tr("Found a byte order mark.");
    const bool isAscii = static_cast<unsigned char>(text.front()) < 0x80;
    if (!isAscii)
        return Text::tr("Found %1, which is not ASCII.").arg(inQuotes(text));
    return Text::tr("Found %1.").arg(inQuotes(text));
}

/// The conversion puts U+FFFD in place of each byte that is not valid.
bool hasInvalidBytes(const Excerpt& excerpt) {
    return toQString(excerpt.text).contains(QChar::ReplacementCharacter);
}

/// "%1" stands for the text that the error points at.
QString sentenceFor(const ReadError& error) {
    using enum ReadError::Code;
    const auto title = [](int kind) { return wordsFor(static_cast<Kind>(kind)).title; };
    switch (error.code) {
    case NoPuzzle:
        if (error.where.text.empty())
            return Text::tr("There is no puzzle here.");
        return Text::tr(
            "There is no puzzle here, only text such as %1. Write just the puzzle, as in “e2 e4 e5”, “Highlights: c4 c5” or “white 1, red 2, green V”.");
    case Binary:
        return Text::tr(
            "This is not text that Lineup can read: the file is binary or UTF-16. Save the puzzle as plain text in UTF-8.");
    case TooLarge:
        return Text::tr(
            "This puzzle is larger than the limit of 1 MiB. Puzzles are separated by a line with ---.");
    case SeveralPuzzles:
        return Text::tr(
            "A second puzzle seems to start at %1. Give one puzzle, or import a file with a --- line between them.");
    case TextInside:
        return Text::tr("%1 is in the middle of a puzzle. Remove it, or put a --- line between two puzzles.");
    case NearlyData:
        return Text::tr(
            "%1 could be a title or part of the puzzle. Start a title with “# ”, or write only the puzzle.");
    case WrongKind:
        return Text::tr("The text at %1 is a %2 puzzle, but a %3 puzzle is needed here.")
            .arg("%1", title(error.actual), title(error.expected));
    case PathOrDice:
        return Text::tr(
            "%1 could be the squares of a path or the faces of a die. Put the number of moves first for a path, or a space after each colour for a die.");
    case BadSquare:
        return Text::tr(
            "%1 is not a square. Expected a letter from a to h and a digit from 1 to 8, such as e4.");
    case CountMismatch:
        if (error.expected == 1)
            return Text::tr("A path with no moves needs 1 square, but the text has %1.").arg(error.actual);
        return Text::tr("%n move(s) need(s) %1 squares, but the text has %2.", nullptr, error.expected - 1)
            .arg(error.expected)
            .arg(error.actual);
    case TooManyMoves: return Text::tr("At %1, the path is longer than the limit of 10,000 moves.");
    case MovesOrSquares:
        return Text::tr(
            "%1 could be a list of moves, or a path that repeats its squares. Write each square once, or put the number of moves first.");
    case OnePathOrTwo:
        return Text::tr(
            "%1 could continue the list of squares or start a second one. Put a --- line between two puzzles, or write one list on one line, with one kind of separator.");
    case BadCell:
        return Text::tr(
            "%1 is not a square of the grid. Expected X for a lit square or a dot for an unlit one.");
    case RowLength: return Text::tr("The row %1 has %n square(s), but a row needs 8.", nullptr, error.actual);
    case RowCount: return Text::tr("The grid has %n row(s), but it needs 8.", nullptr, error.actual);
    case BadLabels:
        return Text::tr(
            "The labels at %1 could be line numbers or a turned board. Expected ranks from 8 down to 1 and files from a to h, or both reversed.");
    case BadColour:
        return Text::tr("%1 is not a colour. Expected B, W, G, Y, S, R, O or P, or a colour’s name.");
    case BadNumber:
        return Text::tr(
            "%1 is not a face’s number. Numbers run from 1 to 6, as dots, a digit or a Roman numeral.");
    case MissingNumber: return Text::tr("The colour %1 has no number after it.");
    case FaceCount:
        if (error.actual > error.expected && error.actual % error.expected == 0)
            return Text::tr("The text has %1 faces, but a puzzle shows 3. Put a --- line between two dice.")
                .arg(error.actual);
        return Text::tr("The text has %n face(s), but a puzzle shows 3.", nullptr, error.actual);
    case Game:
        return Text::tr(
            "%1 looks like a game, with moves by White and Black. A path is one piece’s moves, such as g1 f3 e5.");
    case Position:
        return Text::tr(
            "%1 is a chess position in FEN. Lineup reads one piece’s path, a grid of lit squares or three faces of a die.");
    case TwoPieces:
        return Text::tr(
            "At %1, these look like the moves of two pieces. A path is one piece’s moves, each starting where the last one ended.");
    case LabelOrder:
        return Text::tr(
            "The label %1 contradicts the order of the squares. Write them from the start to the end.");
    case TwoShades:
        return Text::tr(
            "%1 and another face’s colour would become the same colour, since a die has only eight. Give both one name, or choose another colour.");
    case KindInDoubt:
        return Text::tr(
            "%1 names a kind of puzzle, but the rest does not agree. List each square that is lit, as in “Highlights: c4, c5”, or take that word out.");
    case StyleInDoubt:
        return Text::tr(
            "%1 names a style, but it is not clear which face has it. Write each number as it looks: “W ...”, “W 3” or “W III”.");
    case BrokenSample:
        return Text::tr(
            "The text has several puzzles, but %1 is not part of a whole one in the judge’s format. Correct it, or put a --- line between the puzzles.");
    case RtfFile:
        return Text::tr(
            "This is an RTF document. Open it, and copy the puzzle, or choose Save As, Plain Text, with the encoding UTF-8.");
    case WordFile:
        return Text::tr(
            "This is a Word document. Open it, and copy the puzzle, or choose Save As, Plain Text, with the encoding UTF-8.");
    case PdfFile: return Text::tr("This is a PDF document. Open it, and copy the puzzle’s text.");
    case SquareCountMismatch:
        return Text::
            tr("%1 looks like the number of squares, but the list has %2. Correct the list, or take the number out.")
                .replace("%2", QString::number(error.actual));
    case NumberTwice: break;
    }
    return Text::tr("Faces %1 and %2 both show %3, but a die has each number once.")
        .arg(error.expected)
        .arg(error.actual)
        .arg(error.number);
}

} // namespace

QString describe(const ReadError& error) {
    if (hasInvalidBytes(error.where))
        return Text::tr(
            "This line is not valid UTF-8. Open the file in a text editor, choose Save As, and set the encoding to UTF-8.");
    return sentenceFor(error).replace("%1", inQuotes(error.where.text));
}

QString describe(const Notice& notice, const Reading& reading) {
    const QString part = inQuotes(notice.where.text);
    if (notice.code == Notice::Code::KindAssumed) {
        const Kind kind = kindOf(reading.puzzle.value());
        if (kind == Kind::Highlights)
            return Text::tr("Read %1 as lit squares. It could also be a path.").arg(part);
        if (kind == Kind::Dice)
            return Text::tr("Read %1 as the faces of a die. It could also be a path.").arg(part);
        return Text::tr("Read %1 as the squares of a path. It could also be a die.").arg(part);
    }
    if (notice.code == Notice::Code::PathAssumed)
        return Text::tr("Read the squares as a path. They could also be lit squares.");
    if (notice.code == Notice::Code::StyleUnused)
        return Text::
            tr("%1 names a style, but the faces are in the judge’s format, and were read as they are written.")
                .arg(part);
    if (notice.code == Notice::Code::OutputDiffers)
        return Text::tr("The sample’s output, which starts at %1, differs from Lineup’s answer.").arg(part);
    if (hasInvalidBytes(notice.where))
        return Text::tr(
            "A title or a comment is not valid UTF-8, so some of its letters are lost. To keep them, save the file as UTF-8.");
    if (notice.lineCount == 1)
        return Text::tr("Skipped %1.").arg(part);
    return Text::tr("Skipped %1 and %n more line(s).", nullptr, notice.lineCount - 1).arg(part);
}

QString describe(const InputFault& fault) {
    if (const auto* expected = std::get_if<Mismatch::Expected>(&fault.broken))
        return expectation(*expected) + ' ' + finding(fault.where.text);
    return expectation(std::get<Constraint>(fault.broken));
}

QString describe(const FileError& error) {
    switch (error.code) {
    case FileError::Code::CannotRead: return Text::tr("The file cannot be read: %1").arg(error.detail);
    case FileError::Code::NotEmpty: return Text::tr("The folder must be new or empty.");
    case FileError::Code::Folder: return Text::tr("This is a folder, not a file.");
    case FileError::Code::CannotWrite: break;
    }
    return Text::tr("The file cannot be written: %1").arg(error.detail);
}

QString describeNotices(const Reading& reading) {
    QStringList sentences;
    for (const Notice& notice : reading.notices)
        sentences << describe(notice, reading);
    return sentences.join(' ');
}

QString describeWithPlace(const ReadError& error) {
    return Text::tr("Line %1, column %2: %3")
        .arg(error.where.line)
        .arg(error.where.column)
        .arg(describe(error));
}

} // namespace lineup::app
