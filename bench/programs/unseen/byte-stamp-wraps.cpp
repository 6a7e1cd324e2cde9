// Fault: The visit stamp is one byte and the marks are not cleared when it wraps, so marks left exactly 255 searches earlier count as fresh.
#include <cstdio>
#include <vector>
using namespace std;
int g[1002][1002], n, m;
unsigned char seen[1002][1002], stamp;
const int dx[] = {1,-1,0,0}, dy[] = {0,0,1,-1};
bool bfs(int sx, int sy, int tx, int ty) {
    if (++stamp == 0) stamp = 1;
    vector<pair<int,int>> cur{{sx, sy}}, nxt;
    for (int t = 0; t < 3; t++) {
        for (auto p : cur) for (int d = 0; d < 4; d++) {
            if (t == 2 && (dx[d] ? p.second != ty : p.first != tx)) continue;
            for (int x = p.first+dx[d], y = p.second+dy[d]; x >= 1 && y >= 1 && x <= n && y <= m; x += dx[d], y += dy[d]) {
                if (x == tx && y == ty) return true;
                if (g[x][y]) break;
                if (t == 2 || seen[x][y] == stamp) continue;
                seen[x][y] = stamp;
                if (t == 0 || x == tx || y == ty) nxt.push_back({x, y});
            }
        }
        cur.swap(nxt); nxt.clear();
    }
    return false;
}
int main() {
    while (scanf("%d %d", &n, &m) == 2 && n + m) {
        for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) scanf("%d", g[i] + j);
        int q, a, b, c, d;
        for (scanf("%d", &q); q--;) {
            scanf("%d %d %d %d", &a, &b, &c, &d);
            puts(g[a][b] && g[a][b] == g[c][d] && bfs(a, b, c, d) ? "YES" : "NO");
        }
    }
}
