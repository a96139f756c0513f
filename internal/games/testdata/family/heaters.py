rows, cols, k = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(rows)]
walls = set()
for _ in range(int(input())):
    x, y, t = map(int, input().split())
    a, b = (x - 1, y - 1), (x - 2, y - 1) if t == 0 else (x - 1, y)
    walls |= {(a, b), (b, a)}
cells = [(r, c) for r in range(rows) for c in range(cols)]


def passes(a, b):
    return 0 <= b[0] < rows and 0 <= b[1] < cols and (a, b) not in walls


gain = [[0] * cols for _ in range(rows)]
for r, c in cells:
    if 1 <= room[r][c] <= 4:
        dr, dc = [(0, 1), (0, -1), (-1, 0), (1, 0)][room[r][c] - 1]
        front = [(r + dr, c + dc)]
        for strength in range(5, 0, -1):
            following = []
            for y, x in set(front):
                gain[y][x] += strength
                for side in (-1, 0, 1):
                    to = (y + side * dc + dr, x + side * dr + dc)
                    via = (y + side * dc, x + side * dr)
                    if passes((y, x), via) and passes(via, to):
                        following.append(to)
            front = following
pairs = [((r, c), b) for r, c in cells for b in ((r + 1, c), (r, c + 1)) if passes((r, c), b)]
heat = [[0] * cols for _ in range(rows)]
eaten = 101
for chocolate in range(1, 101):
    for r, c in cells:
        heat[r][c] += gain[r][c]
    before = [row[:] for row in heat]
    for (r, c), (y, x) in pairs:
        flow = int((before[r][c] - before[y][x]) / 4)
        heat[r][c] -= flow
        heat[y][x] += flow
    for r, c in cells:
        loss = (r in (0, rows - 1)) | (c in (0, cols - 1))
        heat[r][c] = max(heat[r][c] - loss, 0)
    if all(heat[r][c] >= k for r, c in cells if room[r][c] == 5):
        eaten = chocolate
        break
print(eaten)
