power, q = map(int, input().split())
n = 2**power
ice = [list(map(int, input().split())) for _ in range(n)]


def icy_beside(r, c):
    return [(y, x) for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if 0 <= y < n and 0 <= x < n and ice[y][x] > 0]


for level in map(int, input().split()):
    side = 2**level
    turned = [[0] * n for _ in range(n)]
    for top in range(0, n, side):
        for left in range(0, n, side):
            for r in range(side):
                for c in range(side):
                    y, x = c, side - 1 - r
                    turned[top + y][left + x] = ice[top + r][left + c]
    ice = turned
    melting = list((r, c) for r in range(n) for c in range(n) if ice[r][c] > 0 and len(icy_beside(r, c)) < 3)
    for r, c in melting:
        ice[r][c] -= 1
print(sum(map(sum, ice)))
largest = 0
for r in range(n):
    for c in range(n):
        if ice[r][c] > 0:
            ice[r][c] = 0
            lump = [(r, c)]
            for cell in lump:
                for y, x in icy_beside(*cell):
                    ice[y][x] = 0
                    lump.append((y, x))
            largest = max(largest, len(lump))
print(largest)
