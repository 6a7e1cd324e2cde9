#include <stdio.h>
#include <string.h>

struct node { short x, y; char d, t; } queue[3000000];
int map[1002][1002];
char rec[1002][1002][4];
int dir[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
int n, m;

int bfs(int sx, int sy, int ex, int ey)
{
    int front = 0, rear = 0, i;
    struct node p, t;
    for (i = 1; i <= n; i++)
        memset(rec[i], 3, sizeof(rec[i]));
    p.x = sx; p.y = sy; p.d = 4; p.t = 0;
    queue[rear++] = p;
    while (front != rear) {
        p = queue[front];
        front = (front + 1) % 3000000;
        for (i = 0; i < 4; i++) {
            t.x = p.x + dir[i][0];
            t.y = p.y + dir[i][0];
            t.d = i;
            t.t = p.t + (p.d != 4 && p.d != i);
            if (t.x < 1 || t.x > n || t.y < 1 || t.y > n) continue;
            if (t.t >= rec[t.x][t.y][i]) continue;
            if (t.x == ex && t.y == ey) return 1;
            if (map[t.x][t.y]) continue;
            rec[t.x][t.y][i] = t.t;
            queue[rear] = t;
            rear = (rear + 1) % 3000000;
        }
    }
    return 0;
}

int main()
{
    int i, j, q, a, b, c, d;
    while (scanf("%d%d", &n, &m), n || m) {
        for (i = 1; i <= n; i++)
            for (j = 1; j <= m; j++)
                scanf("%d", &map[i][j]);
        scanf("%d", &q);
        while (q--) {
            scanf("%d%d%d%d", &a, &b, &c, &d);
            if (map[a][b] && map[a][b] == map[c][d] && bfs(a, b, c, d))
                printf("YES\n");
            else
                printf("NO\n");
        }
    }
    return 0;
}
