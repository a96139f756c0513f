n, low, high = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(n)]
days = 0
while True:
    seen = [[False] * n for _ in range(n)]
    unions = []
    for r in range(n):
        for c in range(n):
            if seen[r][c]:
                continue
            seen[r][c] = True
            union = [(r, c)]
            for y, x in union:
                for a, b in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                    if 0 <= a < n and 0 <= b < n and not seen[a][b] and low <= abs(land[a][b] - land[y][x]) <= high:
                        seen[a][b] = True
                        union.append((a, b))
            if len(union) > 1:
                unions.append(union)
    if not unions:
        break
    for union in unions:
        average = sum(land[y][x] for y, x in union) // len(union)
        for y, x in union:
            land[y][x] = average
    days += 1
print(days)
