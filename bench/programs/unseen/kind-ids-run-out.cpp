// Fault: Kinds are renumbered into 16-bit ids, so on a board with more than 65535 different kinds the ids repeat.
#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <algorithm>
using namespace std;
int n, m, used;
unsigned short g[1002][1002];
const int HS = 1 << 21;
int keyOf[HS], slots[1000000];
unsigned short idOf[HS], lastId;
unsigned short intern(int v) {
    if (!v) return 0;
    unsigned h = v * 2654435761u >> 11;
    while (keyOf[h] && keyOf[h] != v) h = (h + 1) & (HS - 1);
    if (!keyOf[h]) {
        keyOf[h] = v; slots[used++] = h;
        if (!++lastId) ++lastId;
        idOf[h] = lastId;
    }
    return idOf[h];
}

void reach(int r, int c, int& u, int& d, int& l, int& t) {
    u = d = r; l = t = c;
    while (u > 1 && !g[u-1][c]) u--;
    while (d < n && !g[d+1][c]) d++;
    while (l > 1 && !g[r][l-1]) l--;
    while (t < m && !g[r][t+1]) t++;
}
bool joined(int r1, int c1, int r2, int c2) {
    int u1, d1, l1, t1, u2, d2, l2, t2;
    reach(r1, c1, u1, d1, l1, t1);
    reach(r2, c2, u2, d2, l2, t2);
    for (int i = max(u1, u2); i <= min(d1, d2); i++) {
        int j = min(c1, c2) + 1, e = max(c1, c2);
        while (j < e && !g[i][j]) j++;
        if (j >= e) return true;
    }
    for (int j = max(l1, l2); j <= min(t1, t2); j++) {
        int i = min(r1, r2) + 1, e = max(r1, r2);
        while (i < e && !g[i][j]) i++;
        if (i >= e) return true;
    }
    return false;
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && (n || m)) {
        while (used) keyOf[slots[--used]] = 0;
        lastId = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                int v; scanf("%d", &v);
                g[i][j] = intern(v);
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
