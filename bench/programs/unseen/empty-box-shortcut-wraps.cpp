// Fault: A shortcut says YES when the bounding box holds just the two tiles, but counts in 16 bits, so a box with 65536 other tiles passes too.
#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <algorithm>
using namespace std;
int n, m, g[1002][1002];
unsigned short S[1002][1002];
unsigned short inBox(int a, int b, int c, int d) {
    if (a > c) swap(a, c);
    if (b > d) swap(b, d);
    return S[c][d] - S[a-1][d] - S[c][b-1] + S[a-1][b-1];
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
    while (scanf("%d%d", &n, &m) == 2 && (n || m)) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                scanf("%d", &g[i][j]);
                S[i][j] = S[i-1][j] + S[i][j-1] - S[i-1][j-1] + (g[i][j] != 0);
            }
        int q;
        scanf("%d", &q);
        while (q--) {
            int a, b, c, d;
            scanf("%d%d%d%d", &a, &b, &c, &d);
            puts(g[a][b] && g[a][b] == g[c][d] && (inBox(a, b, c, d) == 2 || joined(a, b, c, d)) ? "YES" : "NO");
        }
    }
    return 0;
}
