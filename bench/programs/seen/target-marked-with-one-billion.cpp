// Fault: the target is marked by writing INF = 1e9 into it, so a real tile of that kind passes for the target.
#include <cstdio>
using namespace std;
const int INF = 1000000000;
int n, m, g[1005][1005];
const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
int tr, tc;
bool shoot(int x, int y, int d, int left) {
    for (;;) {
        x += dx[d], y += dy[d];
        if (x < 1 || x > n || y < 1 || y > m) return false;
        if (g[x][y] == INF) return true;
        if (g[x][y]) return false;
        if (!left) continue;
        if (left == 1 && (d < 2 ? x != tr : y != tc)) continue;
        int e = d < 2 ? 2 : 0;
        if (shoot(x, y, e, left - 1) || shoot(x, y, e + 1, left - 1)) return true;
    }
}
bool joined(int a, int b, int c, int d) {
    int keep = g[c][d];
    g[tr = c][tc = d] = INF;
    bool ok = false;
    for (int k = 0; k < 4 && !ok; k++) ok = shoot(a, b, k, 2);
    g[c][d] = keep;
    return ok;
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
