n, m, k = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [0, 1, 0, -1], [1, 0, -1, 0]
# The faces are top, north, east, west, south and bottom. A roll says where each new one comes from.
die = [1, 2, 3, 4, 5, 6]
ROLLS = [(3, 1, 0, 5, 4, 2), (1, 5, 2, 3, 0, 4), (2, 1, 5, 0, 4, 3), (4, 0, 2, 3, 5, 1)]


def region(r, c):
    cells, queue = {(r, c)}, [(r, c)]
    for y, x in queue:
        for a, b in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if 0 <= a < n and 0 <= b < m and grid[a][b] == grid[r][c] and (a, b) not in cells:
                cells.add((a, b))
                queue.append((a, b))
    return len(cells)


r = c = d = total = 0
for _ in range(k):
    way = d if 0 <= r + dr[d] < n and 0 <= c + dc[d] < m else (d + 2) % 4
    r, c, d = r + dr[way], c + dc[way], way
    die = [die[i] for i in ROLLS[way]]
    total += grid[r][c] * region(r, c)
    bottom = die[5]
    if bottom > grid[r][c]:
        d = (d + 1) % 4
    elif bottom < grid[r][c]:
        d = (d - 1) % 4
print(total)
