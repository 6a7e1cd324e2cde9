// Right, but it counts turns only at the goal, so it walks every path.
#include <cstdio>
#include <cstring>
int n, m, a[1005][1005], ex, ey, ok;
bool vis[1005][1005];
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
void dfs(int x, int y, int d, int t) {
    for (int i = 0; i < 4 && !ok; i++) {
        int nx = x + dx[i], ny = y + dy[i], nt = t + (d != -1 && d != i);
        if (nx < 1 || ny < 1 || nx > n || ny > m || vis[nx][ny]) continue;
        if (nx == ex && ny == ey) ok = nt <= 2;
        else if (a[nx][ny] == 0) {
            vis[nx][ny] = true;
            dfs(nx, ny, i, nt);
            vis[nx][ny] = false;
        }
    }
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) scanf("%d", &a[i][j]);
        int q, x, y;
        scanf("%d", &q);
        while (q--) {
            scanf("%d%d%d%d", &x, &y, &ex, &ey);
            ok = 0;
            if (a[x][y] && a[x][y] == a[ex][ey]) dfs(x, y, -1, 0);
            puts(ok ? "YES" : "NO");
        }
    }
}
