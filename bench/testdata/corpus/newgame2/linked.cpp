#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second
#define rep(i, n) for (int i = 0; i < (n); i++)
typedef pair<int, int> pii;

const int LIMIT = 1000;
const int dx[] = {0, 0, -1, 1}, dy[] = {1, -1, 0, 0};

class Board {
public:
    void read() {
        cin >> n >> k;
        color.assign(n, vector<int>(n));
        pile.assign(n, vector<deque<int>>(n));
        rep(i, n) rep(j, n) cin >> color[i][j];
        where.resize(k);
        dir.resize(k);
        rep(i, k) {
            int a, b, c;
            cin >> a >> b >> c;
            where[i] = {a - 1, b - 1};
            dir[i] = c - 1;
            pile[a - 1][b - 1].push_back(i);
        }
    }

    int solve() {
        for (int turn = 1; turn <= LIMIT; ++turn) {
            rep(i, k) {
                go(i, false);
                if (height(where[i]) >= 4) {
                    return turn;
                }
            }
        }
        return -1;
    }

private:
    int n, k;
    vector<vector<int>> color;
    vector<vector<deque<int>>> pile;
    vector<pii> where;
    vector<int> dir;

    bool oob(pii p) {
        return p.X < 0 || p.X >= n || p.Y < 0 || p.Y >= n;
    }

    int height(pii p) {
        return pile[p.X][p.Y].size();
    }

    pii ahead(int id) {
        pii cur = where[id];
        return {cur.X + dx[dir[id]], cur.Y + dy[dir[id]]};
    }

    deque<int> lift(int id) {
        auto &src = pile[where[id].X][where[id].Y];
        deque<int> ret;
        while (ret.empty() || ret.front() != id) {
            ret.push_front(src.back());
            src.pop_back();
        }
        return ret;
    }

    void drop(deque<int> &group, pii to) {
        for (int id : group) {
            pile[to.X][to.Y].push_back(id);
            where[id] = to;
        }
    }

    void go(int id, bool turned) {
        pii nxt = ahead(id);
        if (oob(nxt) || color[nxt.X][nxt.Y] == 2) {
            if (turned) {
                return;
            }
            dir[id] ^= 1;
            go(id, true);
            return;
        }
        deque<int> group = lift(id);
        if (color[nxt.X][nxt.Y] == 1) {
            reverse(group.begin(), group.end());
        }
        drop(group, nxt);
    }
};

int main() {
    ios_base::sync_with_stdio(0);
    cin.tie(0);

    Board board;
    board.read();
    cout << board.solve() << '\n';
}
