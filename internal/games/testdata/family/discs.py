n, m, t = map(int, input().split())
discs = [list(map(int, input().split())) for _ in range(n)]
for _ in range(t):
    x, d, k = map(int, input().split())
    cut = k if d == 1 else m - k
    for i in range(x - 1, n, x):
        discs[i] = discs[i][cut:] + discs[i][:cut]
    equal = set()
    for i in range(n):
        for j in range(m):
            if discs[i][j] and discs[i][j] == discs[i][j - 1]:
                equal |= {(i, j), (i, j - 1)}
            if discs[i][j] and i > 0 and discs[i][j] == discs[i - 1][j]:
                equal |= {(i, j), (i - 1, j)}
    for i, j in equal:
        discs[i][j] = 0
    left = [v for disc in discs for v in disc if v > 0]
    if left and not equal:
        average = sum(left) / len(left)
        for i in range(n):
            for j in range(m):
                if discs[i][j] > average:
                    discs[i][j] -= 1
                elif 0 < discs[i][j] < average:
                    discs[i][j] += 1
print(sum(map(sum, discs)))
