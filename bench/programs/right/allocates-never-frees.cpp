// Right: allocates for each board and never frees.
#include <cstdio>
#include <algorithm>
using namespace std;
int n, m, **g;
void reach(int r, int c, int &u, int &d, int &l, int &e) {
    u = d = r; l = e = c;
    while (u > 1 && !g[u - 1][c]) u--;
    while (d < n && !g[d + 1][c]) d++;
    while (l > 1 && !g[r][l - 1]) l--;
    while (e < m && !g[r][e + 1]) e++;
}
bool joined(int r1, int c1, int r2, int c2) {
    int u1, d1, l1, e1, u2, d2, l2, e2;
    reach(r1, c1, u1, d1, l1, e1);
    reach(r2, c2, u2, d2, l2, e2);
    for (int r = max(u1, u2); r <= min(d1, d2); r++) {
        int c = min(c1, c2) + 1;
        while (c < max(c1, c2) && !g[r][c]) c++;
        if (c >= max(c1, c2)) return true;
    }
    for (int c = max(l1, l2); c <= min(e1, e2); c++) {
        int r = min(r1, r2) + 1;
        while (r < max(r1, r2) && !g[r][c]) r++;
        if (r >= max(r1, r2)) return true;
    }
    return false;
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
        g = new int *[n + 1];
        for (int i = 1; i <= n; i++) g[i] = new int[m + 1];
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
