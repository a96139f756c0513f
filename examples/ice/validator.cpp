// Exits with 0 if its input is a legal one of Ice. A testlib validator would do as well.
#include <cstdio>
#include <cstdlib>
#include <cstring>

static void require(bool holds, const char *what) {
    if (!holds) {
        std::fprintf(stderr, "expected %s\n", what);
        std::exit(1);
    }
}

static int number(int most, char end) {
    int value = 0, c;
    while ((c = std::getchar()) >= '0' && c <= '9' && value <= most) value = 10 * value + c - '0';
    require(value >= 1 && value <= most && c == end, "N and M from 1 to 20, and K from 1 to 50");
    return value;
}

// Returns how many of a line's letters are 2.
static int line(int length, const char *letters, const char *what) {
    int pucks = 0;
    for (int i = 1; i <= length; i++) {
        int c = std::getchar();
        require(c > 0 && std::strchr(letters, c) && std::getchar() == (i < length ? ' ' : '\n'), what);
        pucks += c == '2';
    }
    return pucks;
}

int main() {
    int rows = number(20, ' '), columns = number(20, ' '), pushes = number(50, '\n'), pucks = 0;
    while (rows--) pucks += line(columns, "012", "a row of M cells");
    require(pucks == 1, "exactly one puck");
    line(pushes, "UDLR", "K pushes");
    require(std::getchar() == EOF, "the end of the input");
}
