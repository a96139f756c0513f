#include <iostream>
#include <vector>
using namespace std;

int N, board[102][102];
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};
int turn[6][4] = {{}, {2, 3, 1, 0}, {1, 3, 0, 2}, {3, 2, 0, 1}, {2, 0, 3, 1}, {2, 3, 0, 1}};
vector<pair<int, int>> worm[11];

int play(int sy, int sx, int d) {
    int y = sy, x = sx, score = 0;
    while (true) {
        y += dy[d], x += dx[d];
        if (board[y][x] == -1 || (y == sy && x == sx)) return score;
        if (y < 1 || x < 1 || y > N || x > N) {
            d = (d + 2) % 4, score++;
        } else if (board[y][x] > 5) {
            auto &w = worm[board[y][x]];
            auto twin = w[w[0] == make_pair(y, x)];
            y = twin.first, x = twin.second;
        } else if (board[y][x] > 0) {
            d = turn[board[y][x]][d], score++;
        }
    }
}

int main() {
    int T;
    cin >> T;
    for (int tc = 1; tc <= T; tc++) {
        cin >> N;
        for (auto &w : worm) w.clear();
        for (int y = 1; y <= N; y++)
            for (int x = 1; x <= N; x++) {
                cin >> board[y][x];
                if (board[y][x] > 5) worm[board[y][x]].push_back({y, x});
            }
        int best = 0;
        for (int y = 1; y <= N; y++)
            for (int x = 1; x <= N; x++)
                for (int d = 0; d < 4 && board[y][x] == 0; d++) best = max(best, play(y, x, d));
        cout << '#' << tc << ' ' << best << '\n';
    }
}
