n = int(input())
s = [input() for _ in range(n + 1)]
white = s[0][1] != "1"
black = s[0][1] != "8"
knight = bishop = rook = queen = king = True
for i in range(n):
    dx = ord(s[i + 1][0]) - ord(s[i][0])
    dy = ord(s[i + 1][1]) - ord(s[i][1])
    if dx != 0 or not (dy == 1 or (dy == 2 and s[i][1] == "2")):
        white = False
    if dx != 0 or not (dy == -1 or (dy == -2 and s[i][1] == "7")):
        black = False
    knight &= (abs(dx) == 1 and abs(dy) == 2) or (abs(dx) == 2 and abs(dy) == 1)
    bishop &= dx == dy or dx == -dy
    rook &= dx == 0 or dy == 0
    queen &= abs(dx) == abs(dy) or dx * dy == 0
    king &= max(abs(dx), abs(dy)) == 1
names = ["white pawn", "black pawn", "knight", "bishop", "rook", "queen", "king"]
for name, fits in zip(names, [white, black, knight, bishop, rook, queen, king]):
    if fits:
        print(name)
