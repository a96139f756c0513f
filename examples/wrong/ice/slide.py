n, m, k = map(int, input().split())
pond = [list(map(int, input().split())) for _ in range(n)]
pushes = input().split()
dr = {"U": -1, "D": 1, "L": 0, "R": 0}
dc = {"U": 0, "D": 0, "L": -1, "R": 1}

for i in range(n):
    for j in range(m):
        if pond[i][j] == 2:
            r, c = i, j

seen = {(r, c)}
for push in pushes:
    while True:
        nr, nc = r + dr[push], c + dc[push]
        if nr < 0 or nr >= n or nc < 0 or nc >= m or pond[nr][nc] != 0:
            break
        r, c = nr, nc
        seen.add((r, c))
print(len(seen))
