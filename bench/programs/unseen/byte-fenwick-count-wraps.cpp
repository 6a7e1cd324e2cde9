// Fault: The Fenwick trees count tiles in bytes, so a segment holding exactly 256, 512 or 768 tiles looks empty.
#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <algorithm>
using namespace std;
int n, m, g[1002][1002];
struct Bit {
    unsigned char t[1002];
    void reset(int len) { memset(t, 0, len + 1); }
    void add(int i, int len) { for (; i <= len; i += i & -i) t[i]++; }
    unsigned char sum(int i) { unsigned char s = 0; for (; i; i &= i - 1) s += t[i]; return s; }
} R[1002], C[1002];
bool rowFree(int r, int l, int h) { return h - l < 2 || R[r].sum(h - 1) == R[r].sum(l); }
bool colFree(int c, int l, int h) { return h - l < 2 || C[c].sum(h - 1) == C[c].sum(l); }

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
        for (int i = 1; i <= n; i++) R[i].reset(m);
        for (int j = 1; j <= m; j++) C[j].reset(n);
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                scanf("%d", &g[i][j]);
                if (g[i][j]) R[i].add(j, m), C[j].add(i, n);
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
