grid = [input() for _ in range(8)]
total = sum(line.count("X") for line in grid)


def ray(x: int, y: int, dx: int, dy: int, far: bool) -> int:
    count = 0
    while 0 <= x + dx < 8 and 0 <= y + dy < 8 and grid[x + dx][y + dy] == "X":
        x += dx
        y += dy
        count += 1
        if not far:
            break
    return count


names = set()
for i in range(8):
    for j in range(8):
        if grid[i][j] == "X":
            continue
        straight = ray(i, j, 0, 1, True) + ray(i, j, 0, -1, True) + ray(i, j, 1, 0, True) + ray(i, j, -1, 0, True)
        slanted = sum(ray(i, j, a, b, True) for a in (-1, 1) for b in (-1, 1))
        if straight == total:
            names.add("rook")
        if slanted == total:
            names.add("bishop")
        if straight + slanted == total:
            names.add("queen")
        if total <= 8 and sum(ray(i, j, a, b, False) for a in (-1, 0, 1) for b in (-1, 0, 1)) == total:
            names.add("king")
        if total <= 8 and sum(ray(i, j, a, b, False) + ray(i, j, b, a, False) for a in (-1, 1) for b in (-2, 2)) == total:
            names.add("knight")
print(len(names), *names)
