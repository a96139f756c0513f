n, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
stacks = [[[] for _ in range(n)] for _ in range(n)]
pieces = []
for i in range(k):
    r, c, d = map(int, input().split())
    pieces.append([r - 1, c - 1, d - 1])
    stacks[r - 1][c - 1].append(i)
dr, dc = [0, 0, -1, 1], [1, -1, 0, 0]


def is_open(r, c):
    return 0 <= r < n and 0 <= c < n and board[r][c] != 2


def carry(i, nr, nc, flip):
    r, c, _ = pieces[i]
    level = stacks[r][c].index(i)
    moving = stacks[r][c][level:]
    del stacks[r][c][level:]
    stacks[nr][nc] += moving[::-1] if flip else moving
    for j in moving:
        pieces[j][:2] = nr, nc
    return len(stacks[nr][nc]) >= 4


def solve():
    for turn in range(1, 1001):
        for i in range(k):
            r, c, d = pieces[i]
            nr, nc = r + dr[d], c + dc[d]
            if is_open(nr, nc):
                if carry(i, nr, nc, board[nr][nc] == 1):
                    return turn
            else:
                d = pieces[i][2] = d ^ 1
                nr, nc = r + dr[d], c + dc[d]
                if is_open(nr, nc) and carry(i, nr, nc, False):
                    return turn
    return -1


print(solve())
