// Fault: Tall boards are stored transposed but the column sentinel is the old bound 1000, so a route whose middle segment runs along row 1000 is missed.
#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <algorithm>
using namespace std;
int n, m, g[1002][1002];
const int MAXN = 1000, MAXM = 999;
short nextInRow[1002][1002], nextInCol[1002][1002];
bool flip;
void build() {
    for (int i = 1; i <= n; i++) {
        int last = MAXM + 1;
        for (int j = m; j >= 1; j--) { nextInRow[i][j] = last; if (g[i][j]) last = j; }
    }
    for (int j = 1; j <= m; j++) {
        int last = MAXN + 1;
        for (int i = n; i >= 1; i--) { nextInCol[i][j] = last; if (g[i][j]) last = i; }
    }
}
bool joined(int a, int b, int c, int d) {
    int u = 1, v = n, l = 1, r = m;
    for (int k = 0; k < 2; k++) {
        int x = k ? c : a, y = k ? d : b, i = x, j = y;
        while (i > 1 && !g[i-1][y]) i--;
        while (j > 1 && !g[x][j-1]) j--;
        u = max(u, i); v = min(v, nextInCol[x][y] - 1);
        l = max(l, j); r = min(r, max(y, nextInRow[x][y] - 1));
    }
    for (int i = u; i <= v; i++) if (nextInRow[i][min(b, d)] >= max(b, d)) return true;
    for (int j = l; j <= r; j++) if (nextInCol[min(a, c)][j] >= max(a, c)) return true;
    return false;
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && (n || m)) {
        flip = n > m;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                scanf("%d", flip ? &g[j][i] : &g[i][j]);
            }
        if (flip) swap(n, m);
        build();
        int q;
        scanf("%d", &q);
        while (q--) {
            int a, b, c, d;
            scanf("%d%d%d%d", &a, &b, &c, &d);
            if (flip) swap(a, b), swap(c, d);
            puts(g[a][b] && g[a][b] == g[c][d] && joined(a, b, c, d) ? "YES" : "NO");
        }
    }
    return 0;
}
