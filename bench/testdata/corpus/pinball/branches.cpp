#define _CRT_SECURE_NO_WARNINGS
#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;

enum { UP, DOWN, LEFT, RIGHT };

struct Point {
    int y, x;
};

int N;
int board[102][102];
vector<Point> hole[11];
const int dy[4] = { -1, 1, 0, 0 };
const int dx[4] = { 0, 0, -1, 1 };

int opposite(int dir) {
    if (dir == UP) return DOWN;
    if (dir == DOWN) return UP;
    if (dir == LEFT) return RIGHT;
    return LEFT;
}

int bounce(int block, int dir) {
    switch (block) {
    case 1:
        if (dir == DOWN) return RIGHT;
        if (dir == LEFT) return UP;
        break;
    case 2:
        if (dir == UP) return RIGHT;
        if (dir == LEFT) return DOWN;
        break;
    case 3:
        if (dir == UP) return LEFT;
        if (dir == RIGHT) return DOWN;
        break;
    case 4:
        if (dir == DOWN) return LEFT;
        if (dir == RIGHT) return UP;
        break;
    }
    return opposite(dir);
}

int simulate(int sy, int sx, int dir) {
    int y = sy;
    int x = sx;
    int score = 0;

    while (true) {
        y += dy[dir];
        x += dx[dir];

        if (y == sy && x == sx) break;
        int cur = board[y][x];
        if (cur == -1) break;

        if (cur >= 1 && cur <= 5) {
            dir = bounce(cur, dir);
            score++;
        }
        else if (cur >= 6) {
            Point a = hole[cur][0];
            Point b = hole[cur][1];
            if (a.y == y && a.x == x) {
                y = b.y;
                x = b.x;
            }
            else {
                y = a.y;
                x = a.x;
            }
        }
    }
    return score;
}

void init() {
    for (int i = 6; i <= 10; i++) {
        hole[i].clear();
    }
    for (int i = 0; i <= N + 1; i++) {
        board[0][i] = 5;
        board[N + 1][i] = 5;
        board[i][0] = 5;
        board[i][N + 1] = 5;
    }
}

int main() {
    int T;
    scanf("%d", &T);
    for (int tc = 1; tc <= T; tc++) {
        scanf("%d", &N);
        init();
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= N; j++) {
                scanf("%d", &board[i][j]);
                if (board[i][j] >= 6) {
                    hole[board[i][j]].push_back({ i, j });
                }
            }
        }

        int answer = 0;
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= N; j++) {
                if (board[i][j] != 0) continue;
                for (int d = 0; d < 4; d++) {
                    int score = simulate(i, j, d);
                    if (score > answer) answer = score;
                }
            }
        }
        printf("#%d %d\n", tc, answer);
    }
    return 0;
}
