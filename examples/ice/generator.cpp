// Prints a random input of Ice. Its argument is the seed.
#include <cstdio>
#include <cstdlib>
#include <random>

int main(int argc, char **argv) {
    std::mt19937 random(argc > 1 ? std::atoi(argv[1]) : 0);
    int rows = 5 + random() % 16, columns = 5 + random() % 16, pushes = 10 + random() % 41;
    int puck = random() % (rows * columns);
    std::printf("%d %d %d\n", rows, columns, pushes);
    for (int i = 0; i < rows * columns; i++) {
        std::printf("%d%c", i == puck ? 2 : random() % 5 == 0, i % columns == columns - 1 ? '\n' : ' ');
    }
    for (int i = 0; i < pushes; i++) {
        std::printf("%c%c", "UDLR"[random() % 4], i == pushes - 1 ? '\n' : ' ');
    }
}
