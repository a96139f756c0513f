from collections import Counter
from itertools import product

m, s = map(int, input().split())
fish = Counter()
for _ in range(m):
    r, c, d = map(int, input().split())
    fish[r, c, d - 1] += 1
shark = tuple(map(int, input().split()))
dr, dc = [0, -1, -1, -1, 0, 1, 1, 1], [-1, -1, 0, 1, 1, 1, 0, -1]
smelt = {}
for practice in range(s):
    moved = Counter()
    for (r, c, d), count in fish.items():
        to = (r, c, d)
        for turns in range(8):
            e = (d - turns) % 8
            y, x = r + dr[e], c + dc[e]
            if 1 <= y <= 4 and 1 <= x <= 4 and (y, x) != shark and practice - smelt.get((y, x), -9) > 2:
                to = (y, x, e)
                break
        moved[to] += count
    totals = Counter()
    for (r, c, _), count in moved.items():
        totals[r, c] += count
    ways = []
    for steps in product([(-1, 0), (0, -1), (1, 0), (0, 1)], repeat=3):
        (r, c), way = shark, []
        for y, x in steps:
            r, c = r + y, c + x
            way.append((r, c))
        if all(1 <= y <= 4 and 1 <= x <= 4 for y, x in way):
            ways.append(way)
    best = max(ways, key=lambda way: sum(totals[cell] for cell in set(way)))
    shark = best[2]
    for cell in best:
        if totals[cell] > 0:
            smelt[cell] = practice
    fish += Counter({key: count for key, count in moved.items() if key[:2] not in best})
print(sum(fish.values()))
