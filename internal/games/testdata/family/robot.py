n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]
count = 0
while True:
    if room[r][c] == 0:
        room[r][c] = 2
        count += 1
    if any(room[r + dr[k]][c + dc[k]] == 0 for k in range(4)):
        d = (d + 3) % 4
        while room[r + dr[d]][c + dc[d]] != 0:
            d = (d - 1) % 4
        r, c = r + dr[d], c + dc[d]
    elif room[r - dr[d]][c - dc[d]] == 1:
        break
    else:
        r, c = r - dr[d], c - dc[d]
print(count)
