n, m = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [0, -1, -1, -1, 0, 1, 1, 1], [-1, -1, 0, 1, 1, 1, 0, -1]
clouds = [(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)]
barred = set()
for _ in range(m):
    d, s = map(int, input().split())
    clouds = [((r + dr[d - 1] * s) % n, (c + dc[d - 1] * s) % n) for r, c in clouds]
    for r, c in clouds:
        water[r][c] += 1
    for r, c in clouds:
        for y, x in ((r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1)):
            if 0 <= y < n and 0 <= x < n and water[y][x] > 0:
                water[r][c] += 1
    barred = set(clouds)
    clouds = [(r, c) for r in range(n) for c in range(n) if water[r][c] >= 2 and (r, c) not in barred]
    for r, c in clouds:
        water[r][c] -= 2
print(sum(map(sum, water)))
