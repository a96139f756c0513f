n = int(input())
sand = [list(map(int, input().split())) for _ in range(n)]
shares = [(0, -2, 5), (-1, -1, 10), (1, -1, 10), (-1, 0, 7), (1, 0, 7), (-2, 0, 2), (2, 0, 2), (-1, 1, 1), (1, 1, 1)]
r = c = n // 2
dr, dc, lost = 0, -1, 0
for length in [k // 2 for k in range(2, 2 * n)] + [n - 1]:
    for _ in range(length):
        r, c = r + dr, c + dc
        amount = rest = sand[r][c]
        sand[r][c] = 0
        for y, x, percent in shares:
            share = amount * percent // 100
            rest -= share
            if 0 <= r + y < n and 0 <= c + x < n:
                sand[r + y][c + x] += share
            else:
                lost += share
        if 0 <= r + dr < n and 0 <= c + dc < n:
            sand[r + dr][c + dc] += rest
        else:
            lost += rest
    dr, dc = -dc, dr
    shares = [(-x, y, percent) for y, x, percent in shares]
print(lost)
