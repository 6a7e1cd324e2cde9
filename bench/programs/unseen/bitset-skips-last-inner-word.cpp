// Fault: The bit-range test skips the last whole word between its two end words, so it misses a blocker there on a segment that spans three or more words.
#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <algorithm>
using namespace std;
int n, m, g[1002][1002];
typedef unsigned long long u64;
u64 R[1002][16], C[1002][16];
bool none(const u64* w, int l, int r) {
    if (l > r) return true;
    int x = l >> 6, y = r >> 6;
    u64 lo = ~0ULL << (l & 63), hi = ~0ULL >> (63 - (r & 63));
    if (x == y) return !(w[x] & lo & hi);
    if ((w[x] & lo) || (w[y] & hi)) return false;
    for (int k = x + 1; k < y - 1; k++) if (w[k]) return false;
    return true;
}
bool rowFree(int r, int l, int h) { return none(R[r], l + 1, h - 1); }
bool colFree(int c, int l, int h) { return none(C[c], l + 1, h - 1); }

bool joined(int a, int b, int c, int d) {
    int rl = min(a, c), rh = max(a, c), cl = min(b, d), ch = max(b, d);
    if (a == c && rowFree(a, cl, ch)) return true;
    if (b == d && colFree(b, rl, rh)) return true;
    if (b != d) for (int i = 1; i <= n; i++) {
        if ((i != a && g[i][b]) || (i != c && g[i][d])) continue;
        if (colFree(b, min(a, i), max(a, i)) && colFree(d, min(c, i), max(c, i)) && rowFree(i, cl, ch)) return true;
    }
    if (a != c) for (int j = 1; j <= m; j++) {
        if ((j != b && g[a][j]) || (j != d && g[c][j])) continue;
        if (rowFree(a, min(b, j), max(b, j)) && rowFree(c, min(d, j), max(d, j)) && colFree(j, rl, rh)) return true;
    }
    return false;
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && (n || m)) {
        memset(R, 0, sizeof R[0] * (n + 1));
        memset(C, 0, sizeof C[0] * (m + 1));
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                scanf("%d", &g[i][j]);
                if (g[i][j]) R[i][j >> 6] |= 1ULL << (j & 63), C[j][i >> 6] |= 1ULL << (i & 63);
            }
        int q;
        scanf("%d", &q);
        while (q--) {
            int a, b, c, d;
            scanf("%d%d%d%d", &a, &b, &c, &d);
            puts(g[a][b] && g[a][b] == g[c][d] && joined(a, b, c, d) ? "YES" : "NO");
        }
    }
    return 0;
}
