import sys
input = sys.stdin.readline

WHITE = 0
RED = 1
BLUE = 2

# 오른쪽, 왼쪽, 위, 아래
dx = [0, 0, -1, 1]
dy = [1, -1, 0, 0]


def in_range(x, y):
    if 0 <= x < N and 0 <= y < N:
        return True
    return False


def change_dir(d):
    if d == 0:
        return 1
    elif d == 1:
        return 0
    elif d == 2:
        return 3
    else:
        return 2


def take(num):
    x, y, d = horses[num]
    idx = 0
    for i in range(len(chess[x][y])):
        if chess[x][y][i] == num:
            idx = i
            break
    upper = chess[x][y][idx:]
    chess[x][y] = chess[x][y][:idx]
    return upper


def move_white(num, nx, ny):
    upper = take(num)
    for h in upper:
        horses[h][0] = nx
        horses[h][1] = ny
        chess[nx][ny].append(h)


def move_red(num, nx, ny):
    upper = take(num)
    upper.reverse()
    for h in upper:
        horses[h][0] = nx
        horses[h][1] = ny
        chess[nx][ny].append(h)


def move_blue(num):
    x, y, d = horses[num]
    nd = change_dir(d)
    horses[num][2] = nd
    nx = x + dx[nd]
    ny = y + dy[nd]
    if not in_range(nx, ny) or board[nx][ny] == BLUE:
        return
    if board[nx][ny] == WHITE:
        move_white(num, nx, ny)
    else:
        move_red(num, nx, ny)


def is_finished(num):
    x, y, d = horses[num]
    return len(chess[x][y]) >= 4


def one_turn():
    for num in range(K):
        x, y, d = horses[num]
        nx = x + dx[d]
        ny = y + dy[d]
        if not in_range(nx, ny) or board[nx][ny] == BLUE:
            move_blue(num)
        elif board[nx][ny] == RED:
            move_red(num, nx, ny)
        else:
            move_white(num, nx, ny)
        if is_finished(num):
            return True
    return False


N, K = map(int, input().split())
board = []
for _ in range(N):
    board.append(list(map(int, input().split())))

chess = [[[] for _ in range(N)] for _ in range(N)]
horses = []
for i in range(K):
    r, c, d = map(int, input().split())
    horses.append([r - 1, c - 1, d - 1])
    chess[r - 1][c - 1].append(i)

answer = -1
for turn in range(1, 1001):
    if one_turn():
        answer = turn
        break

print(answer)
