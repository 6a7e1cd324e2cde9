// Fault: the output buffer allows three bytes for each of 100,000 answers, forgetting that YES takes four, and the tail is lost.
#include <cstdio>
using namespace std;
int n, m, g[1005][1005];
char out[100000 * 3 + 16];
size_t used;
void put(const char *s) {
    while (*s && used < sizeof out) out[used++] = *s++;
}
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
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) scanf("%d", &g[i][j]);
        int q, a, b, c, d;
        scanf("%d", &q);
        while (q--) {
            scanf("%d%d%d%d", &a, &b, &c, &d);
            put(g[a][b] && g[a][b] == g[c][d] && joined(a, b, c, d) ? "YES\n" : "NO\n");
        }
    }
    fwrite(out, 1, used, stdout);
}
