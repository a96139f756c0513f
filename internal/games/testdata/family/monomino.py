green, blue = [[0] * 4 for _ in range(6)], [[0] * 4 for _ in range(6)]
score = 0


def land(well, columns, height):
    row = 1
    while row < 5 and not any(well[row + 1][c] for c in columns):
        row += 1
    for c in columns:
        for k in range(height):
            well[row - k][c] = 1


def clear_full(well):
    global score
    for row in range(6):
        if all(well[row]):
            del well[row]
            well.insert(0, [0] * 4)
            score += 1


def clear_pale(well):
    global score
    while any(well[1]):
        well.pop()
        well.insert(0, [0] * 4)


for _ in range(int(input())):
    t, x, y = map(int, input().split())
    land(green, [y, y + 1] if t == 2 else [y], 2 if t == 3 else 1)
    land(blue, [x, x + 1] if t == 3 else [x], 2 if t == 2 else 1)
    for well in (green, blue):
        clear_full(well)
        clear_pale(well)
print(score)
print(sum(map(sum, green + blue)))
