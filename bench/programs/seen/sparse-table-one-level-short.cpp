// Fault: the sparse table stops at blocks of 256, so the middle of a stretch longer than 512 is never looked at.
#include <cstdio>
#include <cstdlib>
#include <algorithm>
using namespace std;
const int LOG = 9;
int n, m, g[1005][1005];
bool A[LOG][1001][1001], B[LOG][1001][1001];
void build(bool (*t)[1001][1001], int lines, int len) {
    for (int k = 1; k < LOG; k++)
        for (int i = 1; i <= lines; i++)
            for (int j = 1; j + (1 << k) - 1 <= len; j++)
                t[k][i][j] = t[k - 1][i][j] | t[k - 1][i][j + (1 << (k - 1))];
}
bool any(bool (*t)[1001][1001], int i, int l, int r) {
    int k = 0;
    while (k + 1 < LOG && 2 << k <= r - l + 1) k++;
    return t[k][i][l] || t[k][i][r - (1 << k) + 1];
}
bool rowFree(int i, int l, int r) { return !any(A, i, l, r); }
bool colFree(int j, int l, int r) { return !any(B, j, l, r); }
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
                A[0][i][j] = B[0][j][i] = g[i][j] != 0;
            }
        build(A, n, m);
        build(B, m, n);
        int q, a, b, c, d;
        scanf("%d", &q);
        while (q--) {
            scanf("%d%d%d%d", &a, &b, &c, &d);
            puts(g[a][b] && g[a][b] == g[c][d] && joined(a, b, c, d) ? "YES" : "NO");
        }
    }
    return 0;
}
