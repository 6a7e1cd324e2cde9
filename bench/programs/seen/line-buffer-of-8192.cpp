// Fault: rows are read by fgets into 8192 bytes, too few for a wide row of long kinds.
#include <cstdio>
#include <cstdlib>
using namespace std;
int n, m, g[1005][1005];
char line[8192];
const int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};
int tx, ty;
bool dfs(int x, int y, int d, int t) {
    if (x < 1 || y < 1 || x > n || y > m) return false;
    if (x == tx && y == ty) return true;
    if (g[x][y]) return false;
    if (t == 0 || (t == 1 && (dx[d] ? x == tx : y == ty)))
        for (int e = (d + 1) % 2; e < 4; e += 2)
            if (dfs(x + dx[e], y + dy[e], e, t + 1)) return true;
    return dfs(x + dx[d], y + dy[d], d, t);
}
bool joined(int a, int b, int c, int d) {
    tx = c, ty = d;
    for (int k = 0; k < 4; k++)
        if (dfs(a + dx[k], b + dy[k], k, 0)) return true;
    return false;
}
int main() {
    while (fgets(line, sizeof line, stdin) && sscanf(line, "%d %d", &n, &m) == 2 && n) {
        for (int i = 1; i <= n; i++) {
            char *p = fgets(line, sizeof line, stdin);
            for (int j = 1; j <= m; j++) g[i][j] = strtol(p, &p, 10);
        }
        int q = atoi(fgets(line, sizeof line, stdin));
        while (q-- > 0 && fgets(line, sizeof line, stdin)) {
            int a = 0, b = 0, c = 0, d = 0;
            sscanf(line, "%d %d %d %d", &a, &b, &c, &d);
            puts(g[a][b] && g[a][b] == g[c][d] && joined(a, b, c, d) ? "YES" : "NO");
        }
    }
}
