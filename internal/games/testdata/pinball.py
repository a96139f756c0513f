step = [(-1, 0), (1, 0), (0, -1), (0, 1)]
turn = {1: [1, 3, 0, 2], 2: [3, 0, 1, 2], 3: [2, 0, 3, 1], 4: [1, 2, 3, 0], 5: [1, 0, 3, 2]}


def wall(r, c):
    return r < 0 or c < 0 or r >= n or c >= n


def play(start, d):
    (r, c), score, first, crossed = start, 0, d, []
    while True:
        r, c = r + step[d][0], c + step[d][1]
        if (r, c) == start:
            return score
        if wall(r, c):
            d, score = d ^ 1, score + 1
            continue
        here = board[r, c]
        if here == -1:
            return score + 0
        if here >= 6:
            a, b = holes[here][:2]
            r, c = b if (r, c) == a else a
        elif here >= 1:
            was, d = d, turn[here][d]
            score += 1


board, holes, best = {}, {}, 0
cases = int(input())
for t in range(1, cases + 1):
    n = int(input())
    holes = {}
    best = 0
    for r in range(n):
        for c, cell in enumerate(map(int, input().split())):
            board[r, c] = cell
            holes.setdefault(cell, []).append((r, c))
    for start in [(r, c) for r in range(n) for c in range(n)]:
        total = 0
        for d in range(4):
            if board[start] == 0:
                total = play(start, d)
                best = max(best, total)
    print(f"#{t} {best}")
