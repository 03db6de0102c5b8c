cells = "".join(input() for _ in range(8))
lit = {(i // 8, i % 8) for i in range(64) if cells[i] == "X"}


def reaches(piece: str, row: int, column: int, x: int, y: int) -> bool:
    dx, dy = abs(x - row), abs(y - column)
    if piece == "knight":
        return dx * dx + dy * dy == 5
    if piece == "king":
        return dx < 2 and dy < 2
    if not ((dx == dy and piece != "rook") or (min(dx, dy) == 0 and piece != "bishop")):
        return False
    length = max(dx, dy)
    return all((row + (x - row) // length * k, column + (y - column) // length * k) in lit for k in range(1, length))


free = [(row, column) for row in range(0, 8) for column in range(0, 8) if (row, column) not in lit]
names = [piece for piece in ["bishop", "king", "knight", "queen", "rook"]
         if any(all(reaches(piece, row, column, x, y) for x, y in lit) for row, column in free)]
print(len(names), *names)
