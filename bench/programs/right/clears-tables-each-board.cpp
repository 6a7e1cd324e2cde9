// Right: clears five 1005x1005 int tables for each board.
#include <cstdio>
#include <cstring>
#include <deque>
using namespace std;
int n, m, g[1005][1005];
const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
int seen[4][1005][1005], now;
struct St { short x, y, k, t; };
bool joined(int a, int b, int c, int d) {
    now++;
    deque<St> dq;
    for (short k = 0; k < 4; k++) dq.push_back({short(a + dx[k]), short(b + dy[k]), k, 0});
    while (!dq.empty()) {
        St s = dq.front();
        dq.pop_front();
        if (s.x < 1 || s.x > n || s.y < 1 || s.y > m) continue;
        if (s.x == c && s.y == d) return true;
        if (g[s.x][s.y] || seen[s.k][s.x][s.y] == now) continue;
        seen[s.k][s.x][s.y] = now;
        dq.push_front({short(s.x + dx[s.k]), short(s.y + dy[s.k]), s.k, s.t});
        if (s.t == 2 || (s.t == 1 && (s.k < 2 ? s.x != c : s.y != d))) continue;
        for (short e = s.k < 2 ? 2 : 0, i = 0; i < 2; i++, e++)
            if (dx[e] * (c - s.x) + dy[e] * (d - s.y) > 0)
                dq.push_back({short(s.x + dx[e]), short(s.y + dy[e]), e, short(s.t + 1)});
    }
    return false;
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
        memset(g, 0, sizeof g);
        memset(seen, 0, sizeof seen);
        now = 0;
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
