// Fault: Answers are cached under the four coordinates written with no separators, so queries such as 1 11 2 3 and 11 1 2 3 share an entry.
#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <algorithm>
#include <map>
#include <string>
using namespace std;
int n, m, g[1002][1002];
map<string, bool> memo;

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
        memo.clear();
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                scanf("%d", &g[i][j]);
            }
        int q;
        scanf("%d", &q);
        while (q--) {
            int a, b, c, d;
            scanf("%d%d%d%d", &a, &b, &c, &d);
            if (!g[a][b] || g[a][b] != g[c][d]) { puts("NO"); continue; }
            string key = to_string(a) + to_string(b) + to_string(c) + to_string(d);
            if (!memo.count(key)) memo[key] = joined(a, b, c, d);
            puts(memo[key] ? "YES" : "NO");
        }
    }
    return 0;
}
