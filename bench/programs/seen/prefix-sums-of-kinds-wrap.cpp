// Fault: prefix sums add the kinds themselves in 32 bits, so blockers that sum to 2^32 look like a free stretch.
#include <cstdio>
#include <cstdlib>
#include <algorithm>
using namespace std;
int n, m, g[1005][1005];
unsigned R[1005][1005], C[1005][1005];
bool rowFree(int i, int l, int r) { return R[i][r] == R[i][l - 1]; }
bool colFree(int j, int l, int r) { return C[r][j] == C[l - 1][j]; }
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
int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                scanf("%d", &g[i][j]);
                R[i][j] = R[i][j - 1] + g[i][j];
                C[i][j] = C[i - 1][j] + g[i][j];
            }
        int q, a, b, c, d;
        scanf("%d", &q);
        while (q--) {
            scanf("%d%d%d%d", &a, &b, &c, &d);
            puts(g[a][b] && g[a][b] == g[c][d] && joined(a, b, c, d) ? "YES" : "NO");
        }
    }
    return 0;
}
