// Fault: visit stamps are 16 bits and never cleared, so from the 65536th search on old marks look fresh.
#include <cstdio>
#include <vector>
#include <utility>
using namespace std;
int n, m, g[1005][1005];
const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
unsigned short seen[1005][1005], now;
bool joined(int a, int b, int c, int d) {
    ++now;
    vector<pair<int, int> > cur(1, make_pair(a, b)), nxt;
    for (int leg = 0; leg < 3; leg++) {
        nxt.clear();
        for (auto p : cur)
            for (int k = 0; k < 4; k++) {
                if (leg == 2 && p.first != c && p.second != d) continue;
                if (leg && dx[k] * (c - p.first) + dy[k] * (d - p.second) <= 0) continue;
                int x = p.first + dx[k], y = p.second + dy[k];
                for (; x >= 1 && x <= n && y >= 1 && y <= m; x += dx[k], y += dy[k]) {
                    if (x == c && y == d) return true;
                    if (g[x][y]) break;
                    if (leg && x != c && y != d) continue;
                    if (leg == 2) continue;
                    if (seen[x][y] != now) seen[x][y] = now, nxt.push_back({x, y});
                }
            }
        cur.swap(nxt);
    }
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
            puts(g[a][b] && g[a][b] == g[c][d] && joined(a, b, c, d) ? "YES" : "NO");
        }
    }
    return 0;
}
