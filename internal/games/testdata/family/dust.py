rows, cols, seconds = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(rows)]
top = [row[0] for row in room].index(-1)


def spread(old):
    new = [row[:] for row in old]
    for r in range(rows):
        for c in range(cols):
            if old[r][c] >= 5:
                share = old[r][c] // 5
                for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= y < rows and 0 <= x < cols and old[y][x] != -1:
                        new[y][x] += share
                        new[r][c] -= share
    return new


def blow(row, far, step):
    path = [(row, c) for c in range(1, cols)]
    path += [(r, cols - 1) for r in range(row + step, far, step)]
    path += [(far, c) for c in range(cols - 1, 0, -1)]
    path += [(r, 0) for r in range(far, row, -step)]
    moved = [0] + [room[r][c] for r, c in path]
    for (r, c), amount in zip(path, moved):
        room[r][c] = amount


for _ in range(seconds):
    room = spread(room)
    blow(top, 0, -1)
    blow(top + 1, rows - 1, 1)
print(sum(map(sum, room)) + 2)
