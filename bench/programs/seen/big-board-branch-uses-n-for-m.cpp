// Fault: the separate branch for boards over 10,000 cells tries columns only up to n, so on a big wide board the right-hand ones are missed.
#include <cstdio>
using namespace std;
int n, m, g[1005][1005];
bool walk(int &x, int &y, int p, int q, int ex, int ey) {
    const int sx = (p > x) - (p < x), sy = (q > y) - (q < y);
    for (int i = x, j = y, len = (p - x) * sx + (q - y) * sy; len--;) {
        i += sx, j += sy;
        if (g[i][j] && !(i == ex && j == ey)) return false;
    }
    x = p, y = q;
    return true;
}
bool via(int a, int b, int p, int q, int s, int t, int c, int d) {
    return walk(a, b, p, q, c, d) && walk(a, b, s, t, c, d) && walk(a, b, c, d, c, d);
}
const int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};
int tx, ty;
bool dfs(int x, int y, int d, int t) {
    if (x < 1 || y < 1 || x > n || y > m) return false;
    if (x == tx && y == ty) return true;
    if (g[x][y]) return false;
    if (t == 0 || (t == 1 && (dx[d] ? x == tx : y == ty)))
        for (int e = (d + 1) % 2; e < 4; e += 2)
            if (dfs(x + dx[e], y + dy[e], e, t + 1)) return true;
    return dfs(x + dx[d], y + dy[d], d, t);
}
bool small(int a, int b, int c, int d) {
    tx = c, ty = d;
    for (int k = 0; k < 4; k++)
        if (dfs(a + dx[k], b + dy[k], k, 0)) return true;
    return false;
}
bool large(int a, int b, int c, int d) {
    for (int k = 1; k <= n; k++)
        if (via(a, b, k, b, k, d, c, d)) return true;
    for (int k = 1; k <= n; k++)
        if (k <= m && via(a, b, a, k, c, k, c, d)) return true;
    return false;
}
bool joined(int a, int b, int c, int d) {
    return n * m <= 10000 ? small(a, b, c, d) : large(a, b, c, d);
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) scanf("%d", &g[i][j]);
        int q, a, b, c, d;
        scanf("%d", &q);
        while (q--) {
            scanf("%d%d%d%d", &a, &b, &c, &d);
            puts(g[a][b] && g[a][b] == g[c][d] && joined(a, b, c, d) ? "YES" : "NO");
        }
    }
    return 0;
}
