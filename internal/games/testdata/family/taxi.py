n, m, fuel = map(int, input().split())
walls = [list(map(int, input().split())) for _ in range(n)]
r, c = map(int, input().split())
at = (r - 1, c - 1)
goals = {}
for _ in range(m):
    a, b, y, x = map(int, input().split())
    goals[a - 1, b - 1] = (y - 1, x - 1)


def distances(start):
    found, queue = {start: 0}, [start]
    for y, x in queue:
        for a, b in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if 0 <= a < n and 0 <= b < n and walls[a][b] == 0 and (a, b) not in found:
                found[a, b] = found[y, x] + 1
                queue.append((a, b))
    return found


while goals:
    near = distances(at)
    reached = [cell for cell in goals if cell in near]
    if not reached:
        fuel = -1
        break
    start = min(reached, key=lambda cell: (near[cell], cell))
    at = goals.pop(start)
    if at not in near:
        fuel = -1
        break
    ride = distances(start)[at]
    fuel -= near[start] + ride
    if fuel < 0:
        fuel = -1
        break
    fuel += 2 * ride
print(fuel)
