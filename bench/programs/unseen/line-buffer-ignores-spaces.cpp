// Fault: The row buffer allows ten characters a cell and forgets the spaces, so a wide row of ten-digit kinds is cut in two.
#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <algorithm>
using namespace std;
int n, m, g[1002][1002];
char line[1000 * 10 + 5];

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
    while (fgets(line, sizeof line, stdin) && sscanf(line, "%d %d", &n, &m) == 2 && n) {
        for (int i = 1; i <= n; i++) {
            fgets(line, sizeof line, stdin);
            char* p = line;
            for (int j = 1; j <= m; j++) g[i][j] = strtol(p, &p, 10);
        }
        if (!fgets(line, sizeof line, stdin)) break;
        int q = atoi(line), a, b, c, d;
        while (q-- > 0 && fgets(line, sizeof line, stdin)) {
            sscanf(line, "%d %d %d %d", &a, &b, &c, &d);
            puts(g[a][b] && g[a][b] == g[c][d] && joined(a, b, c, d) ? "YES" : "NO");
        }
    }
}
