#!/usr/bin/env python3
"""A piece fits if it may stand on the first square, and can make every move."""

PIECES = ["white pawn", "black pawn", "knight", "bishop", "rook", "queen", "king"]


def can_move(piece: str, start: str, end: str) -> bool:
    across = abs(ord(end[0]) - ord(start[0]))
    up = int(end[1]) - int(start[1])
    along = abs(up)
    if piece == "white pawn":
        return across == 0 and (up == 1 or (up == 2 and start[1] == "2"))
    if piece == "black pawn":
        return across == 0 and (up == -1 or (up == -2 and start[1] == "7"))
    if piece == "knight":
        return across * along == 2
    if piece == "king":
        return across <= 1 and along <= 1
    diagonal = across == along
    straight = across == 0 or along == 0
    return (diagonal and piece != "rook") or (straight and piece != "bishop")


def main() -> None:
    squares = [input().strip() for _ in range(int(input()) + 1)]
    for piece in PIECES:
        if (piece, squares[0][1]) in [("white pawn", "1"), ("black pawn", "8")]:
            continue
        if all(can_move(piece, start, end) for start, end in zip(squares, squares[1:])):
            print(piece)


main()
