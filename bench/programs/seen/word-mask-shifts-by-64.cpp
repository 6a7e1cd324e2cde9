// Fault: the mask for a stretch is (1 << width) - 1, which is 0 for a whole 64-bit word, so tiles in fully covered words go unseen.
#include <cstdio>
#include <cstdlib>
#include <algorithm>
using namespace std;
typedef unsigned long long u64;
int n, m, g[1005][1005];
u64 H[1005][16], V[1005][16];
bool none(const u64 *w, int l, int r) {
    for (int k = l >> 6; k <= r >> 6; k++) {
        int lo = max(l, k * 64), width = min(r, k * 64 + 63) - lo + 1;
        u64 mask = (1ULL << width) - 1;
        if (w[k] >> (lo & 63) & mask) return false;
    }
    return true;
}
bool rowFree(int i, int l, int r) { return none(H[i], l, r); }
bool colFree(int j, int l, int r) { return none(V[j], l, r); }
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
        for (int i = 1; i <= n; i++) fill(H[i], H[i] + 16, 0);
        for (int j = 1; j <= m; j++) fill(V[j], V[j] + 16, 0);
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                scanf("%d", &g[i][j]);
                if (g[i][j]) H[i][j >> 6] |= 1ULL << (j & 63), V[j][i >> 6] |= 1ULL << (i & 63);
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
