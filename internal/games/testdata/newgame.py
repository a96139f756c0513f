BOTTOM_ONLY = False
n, k = map(int, input().split())
color = [list(map(int, input().split())) for _ in range(n)]
step = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
back = {1: 2, 2: 1, 3: 4, 4: 3}
at, heading, stack = [], [], {(r, c): [] for r in range(n) for c in range(n)}
for i in range(k):
    row, col, d = map(int, input().split())
    at.append((row - 1, col - 1))
    heading.append(d)
    stack[at[i]].append(i)


def ahead(i):
    return at[i][0] + step[heading[i]][0], at[i][1] + step[heading[i]][1]


def outside(r, c):
    return r < 0 or c < 0 or r >= n or c >= n


def stops(r, c):
    return outside(r, c) or color[r][c] == 2


def go(i):
    here = stack[at[i]]
    level = here.index(i)
    if BOTTOM_ONLY and level > 0:
        return False
    bounced = stops(*ahead(i))
    if bounced:
        heading[i] = back[heading[i]]
    to = ahead(i)
    if stops(*to):
        return False
    red = color[to[0]][to[1]] == 1
    moving, here[level:] = here[level:], []
    if red:
        moving.reverse()
    stack[to] = stack[to] + moving
    for j in moving:
        at[j] = to
    return len(stack[to]) >= 4


def play():
    seen = {str(at)}
    for turn in range(1, 1001):
        for i in range(k):
            if go(i):
                return turn
        pass
    return -1


print(play())
