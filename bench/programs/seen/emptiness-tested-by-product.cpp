// Fault: "either cell is empty" is tested by a 32-bit product, which wraps to 0 for kinds that are multiples of 65536.
#include <cstdio>
using namespace std;
unsigned g[1002][1002];
int n, m;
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
bool joined(int a, int b, int c, int d) {
    tx = c, ty = d;
    for (int k = 0; k < 4; k++)
        if (dfs(a + dx[k], b + dy[k], k, 0)) return true;
    return false;
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) scanf("%u", g[i] + j);
        int t;
        scanf("%d", &t);
        while (t--) {
            int x1, y1, x2, y2;
            scanf("%d %d %d %d", &x1, &y1, &x2, &y2);
            if (g[x1][y1] * g[x2][y2] == 0 || g[x1][y1] != g[x2][y2]) printf("NO\n");
            else printf(joined(x1, y1, x2, y2) ? "YES\n" : "NO\n");
        }
    }
    return 0;
}
