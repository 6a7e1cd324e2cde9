// Fault: Each line keeps at most 256 runs of empty cells though it can have 500, so later gaps in a finely chopped line are lost.
#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <algorithm>
using namespace std;
int n, m, g[1002][1002];
const int RUNS = 256;
struct Line {
    short lo[RUNS], hi[RUNS];
    int cnt;
    void push(int p) {
        if (cnt && hi[cnt-1] == p - 1) hi[cnt-1] = p;
        else if (cnt < RUNS) lo[cnt] = hi[cnt] = p, cnt++;
    }
    bool covers(int l, int r) {
        if (l > r) return true;
        int k = upper_bound(lo, lo + cnt, l) - lo;
        return k && hi[k-1] >= r;
    }
} R[1002], C[1002];
bool rowFree(int r, int l, int h) { return R[r].covers(l + 1, h - 1); }
bool colFree(int c, int l, int h) { return C[c].covers(l + 1, h - 1); }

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
        for (int i = 1; i <= max(n, m); i++) R[i].cnt = C[i].cnt = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                scanf("%d", &g[i][j]);
                if (!g[i][j]) R[i].push(j), C[j].push(i);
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
