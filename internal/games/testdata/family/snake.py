from collections import deque

n = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = 1
turns = {}
for _ in range(int(input())):
    x, c = input().split()
    turns[int(x)] = 1 if c == "D" else 3
dr, dc = [0, 1, 0, -1], [1, 0, -1, 0]
body = deque([(0, 0)])
board[0][0] = 2
r = c = d = time = 0
while True:
    time += 1
    r, c = r + dr[d], c + dc[d]
    if not (0 <= r < n and 0 <= c < n) or board[r][c] == 2:
        break
    if board[r][c] != 1:
        tr, tc = body.popleft()
        board[tr][tc] = 0
    board[r][c] = 2
    body.append((r, c))
    d = (d + turns.get(time, 0)) % 4
print(time)
