import sys

numbers = iter(map(int, sys.stdin.read().split()))
n, k = next(numbers), next(numbers)
color = {(r, c): next(numbers) for r in range(1, n + 1) for c in range(1, n + 1)}
steps = [None, (0, 1), (0, -1), (-1, 0), (1, 0)]
where, heading, stacks = [], [], {}
for i in range(k):
    where.append((next(numbers), next(numbers)))
    heading.append(steps[next(numbers)])
    stacks[where[i]] = [i]

turn = 1
while turn < 1000:
    for i in range(k):
        (r, c), (dr, dc) = where[i], heading[i]
        if stacks[r, c][0] != i:
            continue
        if color.get((r + dr, c + dc), 2) == 2:
            dr, dc = heading[i] = -dr, -dc
        to = r + dr, c + dc
        if color.get(to, 2) == 2:
            continue
        moving = stacks.pop((r, c))
        if color[to] == 1:
            moving.reverse()
        for j in moving:
            where[j] = to
        stacks.setdefault(to, []).extend(moving)
        if len(stacks[to]) >= 4:
            print(turn)
            sys.exit()
    turn += 1
print(-1)
