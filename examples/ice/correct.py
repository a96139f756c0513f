"""The reference solution of Ice."""

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def main() -> None:
    rows = int(input().split()[0])
    pond = {(r, c): cell for r in range(rows) for c, cell in enumerate(input().split())}
    r, c = next(at for at, cell in pond.items() if cell == "2")
    visited = {(r, c)}
    for push in input().split():
        down, right = STEPS[push]
        while pond.get((r + down, c + right), "1") != "1":
            r, c = r + down, c + right
            visited.add((r, c))
    print(len(visited))


main()
