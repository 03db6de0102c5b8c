// A program written against release 1.0 of the installed library. It uses each public header, and
// must build and pass unchanged with every later release: add to it, but never edit what is here.
#include <lineup/chess/highlights.h>
#include <lineup/chess/path.h>
#include <lineup/chess/piece.h>
#include <lineup/chess/square.h>
#include <lineup/dice/collector.h>
#include <lineup/dice/dice.h>
#include <lineup/dice/face.h>
#include <lineup/export.h>
#include <lineup/puzzle.h>
#include <lineup/text/read.h>
#include <lineup/text/write.h>

#include <iostream>

using namespace lineup;

namespace {

int failures = 0;

void expect(bool holds, int line) {
    if (!holds) {
        std::cerr << "The promise on line " << line << " is broken\n";
        ++failures;
    }
}

void useChess() {
    const Square e2 = Square::named("e2").value();
    const Square e4 = Square::at(4, 3).value();
    expect(e4.name() == "e4" && Square::fromIndex(e4.index()) == e4, __LINE__);
    expect(moves(Piece::WhitePawn, e2).contains(e4) && canStand(Piece::WhitePawn, e2), __LINE__);
    expect(name(Piece::WhitePawn) == "white pawn", __LINE__);

    const Path path = Path::through({e2, e4}).value();
    expect(path.moveCount() == 1 && path.squares()[1] == e4 && fits(path, Piece::Rook), __LINE__);
    const PathFault fault = prove(path, Piece::King).fault.value();
    expect(fault.move == 1 && fault.reason == PathFault::Reason::TooFar, __LINE__);

    const Highlights highlights{SquareSet{e2, e4}};
    const HighlightsProof proof = prove(highlights, Piece::Rook);
    expect(fits(highlights, Piece::Rook) && proof.origins.size() == 1, __LINE__);
    expect(blockers(highlights, Piece::Rook, *proof.origins.begin()).size() == 4, __LINE__);
    expect(!prove(Highlights{SquareSet::all()}, Piece::King).fault.value().toggle.empty(), __LINE__);
}

void useDice() {
    const Face face{Colour::Yellow, Number::Four, Style::Roman};
    const Dice dice = Dice().withFace(0, face);
    expect(toText(face) == "Y IV" && Dice::showing(dice.faces()) == dice, __LINE__);
    expect(accepts(Collector::Jack, dice.faces()) && fits(dice, Collector::Jack), __LINE__);
    expect(prove(dice, Collector::Jack).die && prove(dice, Collector::John).faces.size() == 1, __LINE__);
    expect(name(Collector::Jack) == "Jack", __LINE__);
}

void useText() {
    const Reading reading = read("# Knight\nG1-F3", {.required = kindNamed("path")});
    const Puzzle& puzzle = reading.puzzle.value();
    expect(reading.title == "Knight" && reading.notices.empty() && name(kindOf(puzzle)) == "path", __LINE__);
    expect(toText(puzzle) == "1\ng1\nf3\n" && toText(solve(puzzle)) == "knight\n", __LINE__);
    expect(solve(puzzle).contains(2) && candidateNames(Kind::Path)[2] == "knight" &&
               candidateCount(Kind::Path) == 7,
           __LINE__);

    const ReadError error = readAll("e2\n---\n e9").at(1).error.value();
    expect(error.code == ReadError::Code::BadSquare && name(error.code) == "bad-square", __LINE__);
    expect(error.where.line == 3 && error.where.column == 2 && error.where.text == "e9", __LINE__);
}

} // namespace

int main() {
    useChess();
    useDice();
    useText();
    return failures;
}
