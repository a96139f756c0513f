dr, dc = [-1, 1, 0, 0], [0, 0, -1, 1]
turn = [None, [1, 3, 0, 2], [3, 0, 1, 2], [2, 0, 3, 1], [1, 2, 3, 0], [1, 0, 3, 2]]


def play(sr, sc, d):
    r, c, score = sr, sc, 0
    while True:
        nr, nc = r + dr[d], c + dc[d]
        if not (0 <= nr < n and 0 <= nc < n):
            d, score = d ^ 1, score + 1
        else:
            r, c = nr, nc
            if board[r][c] >= 6:
                r, c = twin[r, c]
            elif board[r][c] >= 1:
                d, score = turn[board[r][c]][d], score + 1
        if (r, c) == (sr, sc) or board[r][c] == -1:
            return score


for t in range(1, int(input()) + 1):
    n = int(input())
    board = [list(map(int, input().split())) for _ in range(n)]
    cells = [(r, c) for r in range(n) for c in range(n)]
    twin = {}
    for number in range(6, 11):
        pair = [(r, c) for r, c in cells if board[r][c] == number]
        twin.update(zip(pair, pair[::-1]))
    best = max(play(r, c, d) for r, c in cells if board[r][c] == 0 for d in range(4))
    print(f"#{t} {best}")
