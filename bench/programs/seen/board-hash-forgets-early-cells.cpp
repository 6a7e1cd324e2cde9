// Fault: tables are rebuilt only if size or hash changed, and the base-2 hash sees only the last 64 cells, so a near copy of the last board keeps stale tables.
#include <cstdio>
#include <cstdlib>
#include <algorithm>
using namespace std;
int n, m, g[1005][1005];
short nextR[1005][1005], nextC[1005][1005];
void build() {
    for (int i = n; i >= 1; i--)
        for (int j = m; j >= 1; j--) {
            nextR[i][j] = g[i][j] ? j : j == m ? m + 1 : nextR[i][j + 1];
            nextC[i][j] = g[i][j] ? i : i == n ? n + 1 : nextC[i + 1][j];
        }
}
bool rowFree(int i, int l, int r) { return nextR[i][l] > r; }
bool colFree(int j, int l, int r) { return nextC[l][j] > r; }
bool joined(int a, int b, int c, int d) {
    int u = 1, w = n, l = 1, r = m;
    const int X[2] = {a, c}, Y[2] = {b, d};
    for (int k = 0; k < 2; k++) {
        int x = X[k], y = Y[k], i;
        for (i = x; i > 1 && !g[i - 1][y];) i--;
        u = max(u, i);
        for (i = x; i < n && !g[i + 1][y];) i++;
        w = min(w, i);
        for (i = y; i > 1 && !g[x][i - 1];) i--;
        l = max(l, i);
        for (i = y; i < m && !g[x][i + 1];) i++;
        r = min(r, i);
    }
    for (int i = u; i <= w; i++)
        if (abs(b - d) < 2 || rowFree(i, min(b, d) + 1, max(b, d) - 1)) return true;
    for (int j = l; j <= r; j++)
        if (abs(a - c) < 2 || colFree(j, min(a, c) + 1, max(a, c) - 1)) return true;
    return false;
}
int lastN, lastM;
unsigned long long lastHash;
int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
        unsigned long long h = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                scanf("%d", &g[i][j]);
                h = h * 2 + (g[i][j] != 0);
            }
        if (n != lastN || m != lastM || h != lastHash) build();
        lastN = n, lastM = m, lastHash = h;
        int q, a, b, c, d;
        scanf("%d", &q);
        while (q--) {
            scanf("%d%d%d%d", &a, &b, &c, &d);
            puts(g[a][b] && g[a][b] == g[c][d] && joined(a, b, c, d) ? "YES" : "NO");
        }
    }
    return 0;
}
