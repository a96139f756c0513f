n, k = map(int, input().split())
row = list(map(int, input().split()))


def even_out(layers):
    """The layers go from the floor up, and all begin at the left."""
    after = [layer[:] for layer in layers]
    for r, layer in enumerate(layers):
        for c, fish in enumerate(layer):
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < len(layers) and 0 <= x < len(layers[y]) and fish > layers[y][x]:
                    moved = (fish - layers[y][x]) // 5
                    after[r][c] -= moved
                    after[y][x] += moved
    return [layer[c] for c in range(len(after[0])) for layer in after if c < len(layer)]


tidyings = 0
while max(row) - min(row) > k:
    tidyings += 1
    fewest = min(row)
    row = [fish + 1 if fish == fewest else fish for fish in row]
    layers = [row[1:], row[:1]]
    while len(layers) <= len(layers[0]) - len(layers[1]):
        width = len(layers[1])
        layers = [layers[0][width:]] + [[layer[c] for layer in layers] for c in range(width - 1, -1, -1)]
    layers = [even_out(layers)]
    for _ in range(2):
        half = len(layers[0]) // 2
        layers = [layer[half:] for layer in layers] + [layer[:half][::-1] for layer in layers[::-1]]
    row = even_out(layers)
print(tidyings)
