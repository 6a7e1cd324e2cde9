// Fault: the row marks are cleared by a memset of 1005 bytes, not ints, so marks below row 251 survive into later queries.
#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;
const int N = 1005;
int n, m, g[N][N];
int byRow[N];
char byCol[N];
void spread(int x, int y, int bit) {
    byRow[x] |= bit, byCol[y] |= bit;
    for (int i = x - 1; i >= 1 && !g[i][y]; i--) byRow[i] |= bit;
    for (int i = x + 1; i <= n && !g[i][y]; i++) byRow[i] |= bit;
    for (int j = y - 1; j >= 1 && !g[x][j]; j--) byCol[j] |= bit;
    for (int j = y + 1; j <= m && !g[x][j]; j++) byCol[j] |= bit;
}
bool joined(int a, int b, int c, int d) {
    memset(byRow, 0, N);
    memset(byCol, 0, N);
    spread(a, b, 1);
    spread(c, d, 2);
    for (int i = 1; i <= n; i++) {
        bool ok = byRow[i] == 3;
        for (int j = min(b, d) + 1; ok && j < max(b, d); j++) ok = !g[i][j];
        if (ok) return true;
    }
    for (int j = 1; j <= m; j++) {
        bool ok = byCol[j] == 3;
        for (int i = min(a, c) + 1; ok && i < max(a, c); i++) ok = !g[i][j];
        if (ok) return true;
    }
    return false;
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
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
