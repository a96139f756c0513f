from itertools import groupby

n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
order, (r, c), (dr, dc) = [], (n // 2, n // 2), (0, -1)
for length in [k // 2 for k in range(2, 2 * n)] + [n - 1]:
    for _ in range(length):
        r, c = r + dr, c + dc
        order.append((r, c))
    dr, dc = -dc, dr
line = [grid[r][c] for r, c in order if grid[r][c]]
score = 0
for _ in range(m):
    d, s = map(int, input().split())
    dr, dc = [(-1, 0), (1, 0), (0, -1), (0, 1)][d - 1]
    hit = {(n // 2 + dr * k, n // 2 + dc * k) for k in range(1, s + 1)}
    line = [v for v, cell in zip(line, order) if cell not in hit]
    while True:
        groups = [list(group) for _, group in groupby(line)]
        big = [i for i, group in enumerate(groups) if len(group) >= 4]
        if not big:
            break
        for i in big:
            score += sum(groups[i])
            groups[i] = []
        line = [v for group in groups for v in group]
    groups = [(len(list(group)), v) for v, group in groupby(line)]
    line = [v for pair in groups for v in pair][: n * n - 1]
print(score)
