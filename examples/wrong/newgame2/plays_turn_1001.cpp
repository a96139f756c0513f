#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

struct Horse { int x, y, d; } horse[10];
int N, K, color[14][14];
vector<int> cell[14][14];
const int dx[] = {0, 0, 0, -1, 1}, dy[] = {0, 1, -1, 0, 0}, back[] = {0, 2, 1, 4, 3};

bool blocked(int x, int y) { return x < 1 || y < 1 || x > N || y > N || color[x][y] == 2; }

int main() {
    scanf("%d %d", &N, &K);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++) scanf("%d", &color[i][j]);
    for (int i = 0; i < K; i++) {
        scanf("%d %d %d", &horse[i].x, &horse[i].y, &horse[i].d);
        cell[horse[i].x][horse[i].y].push_back(i);
    }
    int turn = 0;
    while (turn <= 1000) {
        turn++;
        for (int i = 0; i < K; i++) {
            Horse &h = horse[i];
            if (blocked(h.x + dx[h.d], h.y + dy[h.d])) h.d = back[h.d];
            int nx = h.x + dx[h.d], ny = h.y + dy[h.d];
            if (blocked(nx, ny)) continue;
            vector<int> &from = cell[h.x][h.y], &to = cell[nx][ny];
            auto first = find(from.begin(), from.end(), i);
            if (color[nx][ny] == 1) reverse(first, from.end());
            for (auto it = first; it != from.end(); ++it) {
                to.push_back(*it);
                horse[*it].x = nx, horse[*it].y = ny;
            }
            from.erase(first, from.end());
            if (to.size() >= 4) {
                printf("%d\n", turn);
                return 0;
            }
        }
    }
    printf("-1\n");
}
