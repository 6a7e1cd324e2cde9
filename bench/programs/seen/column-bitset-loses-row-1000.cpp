// Fault: columns are bitset<1000> counted from 1, so row 1000 falls outside and no route may run along it.
#include <cstdio>
#include <bitset>
#include <algorithm>
using namespace std;
typedef bitset<1000> Line;
int n, m, g[1005][1005];
Line row[1005], col[1005];
Line span(const Line &l, int p, int len) {
    Line s;
    s[p] = 1;
    for (int i = p - 1; i >= 1 && !l[i]; i--) s[i] = 1;
    for (int i = p + 1; i <= len && !l[i]; i++) s[i] = 1;
    return s;
}
bool bridge(Line *lines, int p, int s, int q, int t, int len) {
    Line ok = span(lines[p], s, len) & span(lines[q], t, len);
    for (int i = min(p, q) + 1; i < max(p, q); i++) ok &= ~lines[i];
    for (size_t i = 1; i < ok.size() && (int)i <= len; i++)
        if (ok[i]) return true;
    return false;
}
bool joined(int a, int b, int c, int d) {
    return bridge(row, a, b, c, d, m) || bridge(col, b, a, d, c, n);
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                scanf("%d", &g[i][j]);
                row[i][j] = g[i][j] != 0;
                col[j][i] = g[i][j] != 0;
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
