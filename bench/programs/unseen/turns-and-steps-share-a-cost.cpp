// Fault: The search cost is turns*2048+steps, so a two-turn route of 2048 steps or more is taken for a three-turn one.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;
const int TURN = 2048;
int g[1002][1002], n, m;
const int dr[] = {-1,0,1,0}, dc[] = {0,1,0,-1};
struct S { int cost, r, c, d; bool operator<(const S& o) const { return cost > o.cost; } };
bool search(int r, int c, int tr, int tc) {
    priority_queue<S> pq;
    for (int d = 0; d < 4; d++) pq.push({0, r, c, d});
    while (!pq.empty()) {
        S s = pq.top(); pq.pop();
        int x = s.r + dr[s.d], y = s.c + dc[s.d], w = s.cost + 1;
        if (x < 1 || y < 1 || x > n || y > m || w / TURN > 2) continue;
        if (x == tr && y == tc) return true;
        if (g[x][y]) continue;
        pq.push({w, x, y, s.d});
        if (w < TURN || (s.d & 1 ? y == tc : x == tr)) {
            pq.push({w + TURN, x, y, (s.d + 1) & 3});
            pq.push({w + TURN, x, y, (s.d + 3) & 3});
        }
    }
    return false;
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
        for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) scanf("%d", &g[i][j]);
        int q; scanf("%d", &q);
        while (q--) {
            int a, b, c, d; scanf("%d%d%d%d", &a, &b, &c, &d);
            puts(g[a][b] && g[a][b] == g[c][d] && search(a, b, c, d) ? "YES" : "NO");
        }
    }
}
