// Fault: The whole input is read into a 10 MiB buffer, which a full board of ten-digit kinds exceeds.
#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <algorithm>
using namespace std;
int n, m, g[1002][1002];
char in[(10 << 20) + 1], *p = in;
inline int rd() {
    while (*p && *p < '0') ++p;
    int x = 0;
    for (; *p >= '0'; ++p) x = x * 10 + (*p & 15);
    return x;
}

const int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
int ex, ey;
bool dfs(int x, int y, int d, int turns) {
    x += dx[d]; y += dy[d];
    if (x < 1 || x > n || y < 1 || y > m) return false;
    if (turns == 2 && (d < 2 ? x != ex : y != ey)) return false;
    if (x == ex && y == ey) return true;
    if (g[x][y]) return false;
    if (turns < 2)
        for (int k = 0; k < 4; k++)
            if (k / 2 != d / 2 && dfs(x, y, k, turns + 1)) return true;
    return dfs(x, y, d, turns);
}
bool joined(int a, int b, int c, int d) {
    ex = c; ey = d;
    for (int k = 0; k < 4; k++) if (dfs(a, b, k, 0)) return true;
    return false;
}
int main() {
    fread(in, 1, sizeof in - 1, stdin);
    for (;;) {
        n = rd(); m = rd();
        if (!n) break;
        for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) g[i][j] = rd();
        for (int q = rd(); q > 0; q--) {
            int a = rd(), b = rd(), c = rd(), d = rd();
            bool ok = g[a][b] && g[a][b] == g[c][d] && joined(a, b, c, d);
            puts(ok ? "YES" : "NO");
        }
    }
}
