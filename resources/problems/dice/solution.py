#!/usr/bin/env python3
"""Visible faces that break no rule can always be completed to a whole die that keeps it.

So it is enough to check each face, and each pair of faces.
"""

import sys
from itertools import combinations
from typing import NamedTuple

ROMAN = ["I", "II", "III", "IV", "V", "VI"]


class Face(NamedTuple):
    colour: str
    number: int
    style: str


def face_of(colour: str, numeral: str) -> Face:
    if numeral[0] == ".":
        return Face(colour, len(numeral), "dots")
    if numeral in ROMAN:
        return Face(colour, ROMAN.index(numeral) + 1, "roman")
    return Face(colour, int(numeral), "digit")


def main() -> None:
    words = sys.stdin.read().split()
    faces = [face_of(words[i], words[i + 1]) for i in (0, 2, 4)]
    colours = {face.colour for face in faces}
    fits = {
        "John": all(face.style == "dots" for face in faces),
        "David": all(face.style != "roman" for face in faces),
        "Peter": colours == {"W"},
        "Robert": colours <= {"B", "W"},
        "Mark": all(face.colour == ("W" if face.number % 2 == 1 else "B") for face in faces),
        "Paul": all((face.number in (2, 3, 5)) == (face.style == "digit") for face in faces),
        "Patrick": len(colours) == 1 and not colours & {"B", "W"},
        "Jack": all(face.colour == "Y" for face in faces if face.style == "roman"),
        "Max": len(colours) == 3,
        "Alex": all((a.colour == b.colour) == (a.style == b.style) for a, b in combinations(faces, 2)),
    }
    print(*(name for name in fits if fits[name]))


main()
