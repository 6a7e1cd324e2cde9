// Fault: An empty endpoint is detected by the 32-bit product of the two kinds being zero, which also happens when the kind is a multiple of 65536.
#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <algorithm>
using namespace std;
int n, m;
unsigned g[1002][1002];

const int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
int ex, ey;
bool dfs(int x, int y, int d, int turns) {
    x += dx[d]; y += dy[d];
    if (x < 1 || x > n || y < 1 || y > m) return false;
    if (turns == 2 && (d < 2 ? x != ex : y != ey)) return false;
    if (x == ex && y == ey) return true;
    if (g[x][y]) return false;
    if (turns < 2)
        for (int k = 0; k < 4; k++)
            if (k / 2 != d / 2 && dfs(x, y, k, turns + 1)) return true;
    return dfs(x, y, d, turns);
}
bool joined(int a, int b, int c, int d) {
    ex = c; ey = d;
    for (int k = 0; k < 4; k++) if (dfs(a, b, k, 0)) return true;
    return false;
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && (n || m)) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                scanf("%u", &g[i][j]);
            }
        int q;
        scanf("%d", &q);
        while (q--) {
            int a, b, c, d;
            scanf("%d%d%d%d", &a, &b, &c, &d);
            if (g[a][b] * g[c][d] == 0 || g[a][b] != g[c][d]) puts("NO");
            else puts(joined(a, b, c, d) ? "YES" : "NO");
        }
    }
    return 0;
}
