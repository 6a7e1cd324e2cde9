// Fault: kinds are kept as text in ten bytes, so a ten-digit kind loses its terminator and runs into the cell to its right.
#include <cstdio>
#include <cstring>
using namespace std;
int n, m;
char text[1002 * 1002 * 11];
bool g[1002][1002];
char *cell(int i, int j) { return text + (i * 1002 + j) * 10; }
bool walk(int &x, int &y, int p, int q, int ex, int ey) {
    const int sx = (p > x) - (p < x), sy = (q > y) - (q < y);
    for (int i = x, j = y, len = (p - x) * sx + (q - y) * sy; len--;) {
        i += sx, j += sy;
        if (g[i][j] && !(i == ex && j == ey)) return false;
    }
    x = p, y = q;
    return true;
}
bool via(int a, int b, int p, int q, int s, int t, int c, int d) {
    return walk(a, b, p, q, c, d) && walk(a, b, s, t, c, d) && walk(a, b, c, d, c, d);
}
bool joined(int a, int b, int c, int d) {
    for (int i = 1; i <= n; i++) if (via(a, b, i, b, i, d, c, d)) return true;
    for (int j = 1; j <= m; j++) if (via(a, b, a, j, c, j, c, d)) return true;
    return false;
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= m; j++) {
                scanf("%s", cell(i, j));
                g[i][j] = *cell(i, j) != '0';
            }
        }
        int q, a, b, c, d;
        for (scanf("%d", &q); q; q--) {
            scanf("%d%d%d%d", &a, &b, &c, &d);
            bool pair = g[a][b] && !strcmp(cell(a, b), cell(c, d));
            puts(pair && joined(a, b, c, d) ? "YES" : "NO");
        }
    }
    return 0;
}
