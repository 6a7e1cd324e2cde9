// Fault: The BFS ring queue has only 4096 slots and no fullness check, so a wide frontier on a large open board overwrites states not yet expanded.
#include <cstdio>
#include <cstring>
const int Q = 4096;
struct Node { short x, y; char d, t; } que[Q];
int mp[1002][1002], n, m;
char best[1002][1002][4];
int dx[] = {0,1,0,-1}, dy[] = {1,0,-1,0};
bool bfs(int sx, int sy, int ex, int ey) {
    for (int i = 1; i <= n; i++) memset(best[i], 3, 4 * (m + 1));
    int h = 0, t = 0;
    for (int d = 0; d < 4; d++) que[t++] = {(short)sx, (short)sy, (char)d, 0};
    while (h != t) {
        Node u = que[h]; h = (h + 1) % Q;
        for (int d = 0; d < 4; d++) {
            if (d == (u.d ^ 2)) continue;
            int x = u.x + dx[d], y = u.y + dy[d], k = u.t + (d != u.d);
            if (k > 2 || x < 1 || y < 1 || x > n || y > m) continue;
            if (x == ex && y == ey) return true;
            if (mp[x][y] || best[x][y][d] <= k) continue;
            best[x][y][d] = k;
            que[t] = {(short)x, (short)y, (char)d, (char)k}; t = (t + 1) % Q;
        }
    }
    return false;
}
int main() {
    while (~scanf("%d%d", &n, &m) && n) {
        for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) scanf("%d", &mp[i][j]);
        int q; scanf("%d", &q);
        while (q--) {
            int a, b, c, d; scanf("%d%d%d%d", &a, &b, &c, &d);
            puts(mp[a][b] && mp[a][b] == mp[c][d] && bfs(a, b, c, d) ? "YES" : "NO");
        }
    }
}
