# 5650. [모의 SW 역량테스트] 핀볼 게임
# import sys
# sys.stdin = open('sample_input.txt')

UP, DOWN, LEFT, RIGHT = 0, 1, 2, 3

delta = {
    UP: (-1, 0),
    DOWN: (1, 0),
    LEFT: (0, -1),
    RIGHT: (0, 1),
}

reverse = {
    UP: DOWN,
    DOWN: UP,
    LEFT: RIGHT,
    RIGHT: LEFT,
}

# 경사면에 맞는 경우만 적는다
slope = {
    1: {DOWN: RIGHT, LEFT: UP},
    2: {UP: RIGHT, LEFT: DOWN},
    3: {UP: LEFT, RIGHT: DOWN},
    4: {DOWN: LEFT, RIGHT: UP},
    5: {},
}


def read_board(size):
    board = []
    for _ in range(size):
        line = list(map(int, input().split()))
        board.append(line)
    return board


def link_wormholes(board, size):
    first = {}
    link = {}
    for r in range(size):
        for c in range(size):
            value = board[r][c]
            if value < 6:
                continue
            if value in first:
                other = first[value]
                link[(r, c)] = other
                link[other] = (r, c)
            else:
                first[value] = (r, c)
    return link


def roll(board, size, link, sr, sc, d):
    r, c = sr, sc
    point = 0
    while True:
        dr, dc = delta[d]
        r += dr
        c += dc

        # 벽: 왔던 길을 그대로 돌아간다
        if r < 0 or r >= size or c < 0 or c >= size:
            return point * 2 + 1

        if r == sr and c == sc:
            return point

        value = board[r][c]
        if value == 0:
            continue

        if value == -1:
            return point

        if value >= 6:
            r, c = link[(r, c)]
        elif d in slope[value]:
            d = slope[value][d]
            point += 1
        else:
            return point * 2 + 1


def best_score(board, size):
    link = link_wormholes(board, size)
    best = 0
    for r in range(size):
        for c in range(size):
            if board[r][c] != 0:
                continue
            for d in range(4):
                result = roll(board, size, link, r, c, d)
                if result > best:
                    best = result
    return best


T = int(input())
for tc in range(1, T + 1):
    N = int(input())
    grid = read_board(N)
    print('#{} {}'.format(tc, best_score(grid, N)))
