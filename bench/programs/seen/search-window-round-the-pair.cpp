// Fault: the 0-1 BFS is kept within 100 cells of the box round the two tiles, so a farther detour is missed.
#include <cstdio>
#include <cstring>
#include <deque>
#include <algorithm>
using namespace std;
const int MARGIN = 100;
int n, m, g[1005][1005];
const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
struct St { short x, y; char axis, t; };
unsigned char best[1005][1005][2];
bool joined(int a, int b, int c, int d) {
    int top = max(1, min(a, c) - MARGIN), bot = min(n, max(a, c) + MARGIN);
    int lef = max(1, min(b, d) - MARGIN), rig = min(m, max(b, d) + MARGIN);
    for (int i = top; i <= bot; i++) memset(best[i][lef], 3, 2 * (rig - lef + 1));
    deque<St> dq;
    for (char k = 0; k < 2; k++) dq.push_back({(short)a, (short)b, k, 0});
    while (!dq.empty()) {
        St s = dq.front();
        dq.pop_front();
        for (int k = 0; k < 4; k++) {
            short x = s.x + dx[k], y = s.y + dy[k];
            char t = s.t + (k / 2 != s.axis);
            if (t > 2 || x < top || x > bot || y < lef || y > rig) continue;
            if (x == c && y == d) return true;
            if (t == 2 && (k < 2 ? y != d : x != c)) continue;
            if (t && dx[k] * (c - s.x) + dy[k] * (d - s.y) <= 0) continue;
            if (g[x][y] || best[x][y][k / 2] <= t) continue;
            best[x][y][k / 2] = t;
            if (t == s.t) dq.push_front({x, y, char(k / 2), t});
            else dq.push_back({x, y, char(k / 2), t});
        }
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
