#include <stdio.h>

typedef struct {
    int r, c, d;
} PIECE;

int n, k;
int map[14][14];
int stack[14][14][11];
int top[14][14];
PIECE piece[11];

int dr[5] = {0, 0, 0, -1, 1};
int dc[5] = {0, 1, -1, 0, 0};
int back[5] = {0, 2, 1, 4, 3};

void input(void)
{
    int r, c, i;

    scanf("%d %d", &n, &k);

    /* 테두리는 파란색 */
    for (r = 0; r <= n + 1; r++)
        for (c = 0; c <= n + 1; c++)
            map[r][c] = 2;

    for (r = 1; r <= n; r++)
        for (c = 1; c <= n; c++)
            scanf("%d", &map[r][c]);

    for (i = 1; i <= k; i++) {
        scanf("%d %d %d", &piece[i].r, &piece[i].c, &piece[i].d);
        r = piece[i].r;
        c = piece[i].c;
        stack[r][c][top[r][c]++] = i;
    }
}

void put(int id, int r, int c)
{
    stack[r][c][top[r][c]] = id;
    top[r][c]++;
    piece[id].r = r;
    piece[id].c = c;
}

void white(int r, int c, int nr, int nc)
{
    int i;

    for (i = 0; i < top[r][c]; i++)
        put(stack[r][c][i], nr, nc);
    top[r][c] = 0;
}

void red(int r, int c, int nr, int nc)
{
    int i;

    for (i = top[r][c] - 1; i >= 0; i--)
        put(stack[r][c][i], nr, nc);
    top[r][c] = 0;
}

int step(int id)
{
    int r = piece[id].r;
    int c = piece[id].c;
    int nr, nc;

    if (stack[r][c][0] != id)
        return 0;

    nr = r + dr[piece[id].d];
    nc = c + dc[piece[id].d];

    if (map[nr][nc] == 2) {
        piece[id].d = back[piece[id].d];
        nr = r + dr[piece[id].d];
        nc = c + dc[piece[id].d];
    }

    switch (map[nr][nc]) {
    case 0:
        white(r, c, nr, nc);
        break;
    case 1:
        red(r, c, nr, nc);
        break;
    default:
        return 0;
    }

    return top[nr][nc] >= 4;
}

int main(void)
{
    int t, i;

    input();

    for (t = 1; t <= 1000; t++) {
        for (i = 1; i <= k; i++) {
            if (step(i)) {
                printf("%d\n", t);
                return 0;
            }
        }
    }

    printf("-1\n");
    return 0;
}
