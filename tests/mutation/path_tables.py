import sys

squares = [(ord(word[0]) - 96, int(word[1])) for word in sys.stdin.read().split()[1:]]
rook = [(1, 0), (-1, 0), (0, 1), (0, -1)]
bishop = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
moves = {
    "knight": {(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)},
    "bishop": {(x * k, y * k) for x, y in bishop for k in range(1, 8)},
    "rook": {(x * k, y * k) for x, y in rook for k in range(1, 8)},
    "queen": {(x * k, y * k) for x, y in rook + bishop for k in range(1, 8)},
    "king": {(x, y) for x in range(-1, 2) for y in range(-1, 2)},
}
pairs = [(squares[i - 1], squares[i]) for i in range(1, len(squares))]
for name in moves:
    if all((b[0] - a[0], b[1] - a[1]) in moves[name] for a, b in pairs):
        print(name)
if min(y for x, y in squares) > 1 and all(a[0] == b[0] and (b[1] == a[1] + 1 or (a[1], b[1]) == (2, 4)) for a, b in pairs):
    print("white pawn")
if max(y for x, y in squares) < 8 and all(a[0] == b[0] and (b[1] == a[1] - 1 or (a[1], b[1]) == (7, 5)) for a, b in pairs):
    print("black pawn")
