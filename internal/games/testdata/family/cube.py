# For each face: its four neighbours, clockwise, each with the three cells that touch it, clockwise too.
TOP, RIGHT, BOTTOM, LEFT = (2, 1, 0), (8, 5, 2), (6, 7, 8), (0, 3, 6)
RIM = {
    "U": [("B", TOP), ("R", TOP), ("F", TOP), ("L", TOP)],
    "D": [("F", BOTTOM), ("R", BOTTOM), ("B", BOTTOM), ("L", BOTTOM)],
    "F": [("U", BOTTOM), ("R", LEFT), ("D", TOP), ("L", RIGHT)],
    "B": [("U", TOP), ("L", LEFT), ("D", BOTTOM), ("R", RIGHT)],
    "L": [("U", LEFT), ("F", LEFT), ("D", LEFT), ("B", RIGHT)],
    "R": [("U", RIGHT), ("B", LEFT), ("D", RIGHT), ("F", RIGHT)],
}


def turn_face(cube, name):
    cube[name] = [cube[name][i] for i in (6, 3, 0, 7, 4, 1, 8, 5, 2)]


def turn_rim(cube, name):
    ring = [(face, i) for face, cells in RIM[name] for i in cells]
    colours = [cube[face][i] for face, i in ring]
    for k, (face, i) in enumerate(ring):
        cube[face][i] = colours[k - 3]


for case in range(int(input())):
    cube = {face: [colour] * 9 for face, colour in zip("UDFBLR", "wyrogb")}
    input()
    for name, sign in input().split():
        times = 1 if sign == "+" else 3
        for k in range(times):
            turn_face(cube, name)
            turn_rim(cube, name)
    for row in (0, 3, 6):
        print("".join(cube["U"][row:row + 3]))
