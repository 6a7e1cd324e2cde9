// Fault: kinds are renumbered into 16-bit ids by a map kept over all boards, so the 65536th distinct kind becomes empty and later ones collide.
#include <cstdio>
#include <unordered_map>
using namespace std;
int n, m;
unsigned short g[1002][1002];
unordered_map<int, int> ids;
int idOf(int v) {
    if (v == 0) return 0;
    auto it = ids.find(v);
    if (it != ids.end()) return it->second;
    int fresh = ids.size() + 1;
    return ids[v] = fresh;
}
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
    while (scanf("%d%d", &n, &m) == 2 && n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1, v; j <= m; j++) scanf("%d", &v), g[i][j] = idOf(v);
        int q, a, b, c, d;
        scanf("%d", &q);
        while (q--) {
            scanf("%d%d%d%d", &a, &b, &c, &d);
            puts(g[a][b] && g[a][b] == g[c][d] && joined(a, b, c, d) ? "YES" : "NO");
        }
    }
    return 0;
}
