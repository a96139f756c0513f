n, m = map(int, input().split())
office = [list(map(int, input().split())) for _ in range(n)]
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
LOOKS = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}


def sight(r, c, d):
    cells = set()
    r, c = r + STEPS[d][0], c + STEPS[d][1]
    while 0 <= r < n and 0 <= c < m and office[r][c] != 6:
        if office[r][c] == 0:
            cells.add((r, c))
        r, c = r + STEPS[d][0], c + STEPS[d][1]
    return cells


unions = {frozenset()}
for r in range(n):
    for c in range(m):
        if 1 <= office[r][c] <= 5:
            views = [set().union(*(sight(r, c, (d + k) % 4) for k in LOOKS[office[r][c]])) for d in range(4)]
            unions = [seen | view for seen in unions for view in views]
            unions = set(unions)
print(sum(row.count(0) for row in office) - max(map(len, unions)))
