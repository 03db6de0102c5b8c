#!/usr/bin/env python3
"""Put each piece on each unlit square, and follow its lines while they are lit.

It fits if that finds all the lit squares.
"""

from typing import List, Set, Tuple

Square = Tuple[int, int]

STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
# Each piece's steps, and how many times it may repeat one.
PIECES = {
    "bishop": (DIAGONAL, 7),
    "king": (STRAIGHT + DIAGONAL, 1),
    "knight": (JUMPS, 1),
    "queen": (STRAIGHT + DIAGONAL, 7),
    "rook": (STRAIGHT, 7),
}


def found_from(start: Square, steps: List[Square], reach: int, lit: Set[Square]) -> Set[Square]:
    found = set()
    for down, across in steps:
        for distance in range(1, reach + 1):
            square = (start[0] + distance * down, start[1] + distance * across)
            if square not in lit:
                break
            found.add(square)
    return found


def main() -> None:
    rows = [input() for _ in range(8)]
    board = {(row, column) for row in range(8) for column in range(8)}
    lit = {(row, column) for row, column in board if rows[row][column] == "X"}
    names = [
        name
        for name, (steps, reach) in PIECES.items()
        if any(found_from(start, steps, reach, lit) == lit for start in board - lit)
    ]
    print(len(names))
    if names:
        print(*names)


main()
