n, m, k = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
heading = [0] + list(map(int, input().split()))
order = [None] + [[None] + [list(map(int, input().split())) for _ in range(4)] for _ in range(m)]
dr, dc = [0, -1, 1, 0, 0], [0, 0, 0, -1, 1]
where = {grid[r][c]: (r, c) for r in range(n) for c in range(n) if grid[r][c]}
smell = {cell: (shark, k) for shark, cell in where.items()}
answer = -1
for time in range(1, 1001):
    arrived = {}
    for shark in sorted(where):
        r, c = where[shark]
        free, own = [], []
        for d in order[shark][heading[shark]]:
            cell = (r + dr[d], c + dc[d])
            if 0 <= cell[0] < n and 0 <= cell[1] < n:
                if cell not in smell or smell[cell][1] < time:
                    free.append((d, cell))
                elif smell[cell][0] == shark:
                    own.append((d, cell))
        d, cell = (free + own)[0]
        heading[shark] = d
        arrived.setdefault(cell, shark)
    where = {shark: cell for cell, shark in arrived.items()}
    for cell, shark in arrived.items():
        smell[cell] = (shark, time + k)
    if len(where) == 1:
        answer = time
        break
print(answer)
