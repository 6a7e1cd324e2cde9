// Fault: The 0-1 BFS logs only 200000 marks for undoing, so a very large search leaves stale marks that block later queries on the board.
#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <algorithm>
#include <deque>
using namespace std;
int n, m, g[1002][1002];
const int LOG = 200000;
unsigned char done[1002][1002];
int touched[LOG], cnt;
struct St { short x, y; char d, t; };
const int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
bool joined(int a, int b, int c, int e) {
    while (cnt) { int p = touched[--cnt]; done[p >> 10][p & 1023] = 0; }
    deque<St> dq;
    for (char d = 0; d < 4; d++) dq.push_back({(short)a, (short)b, d, 0});
    while (!dq.empty()) {
        St s = dq.front(); dq.pop_front();
        short x = s.x + dx[s.d], y = s.y + dy[s.d];
        if (x < 1 || y < 1 || x > n || y > m) continue;
        if (x == c && y == e) return true;
        if (g[x][y] || (done[x][y] >> s.d & 1)) continue;
        if (!done[x][y] && cnt < LOG) touched[cnt++] = x << 10 | y;
        done[x][y] |= 1 << s.d;
        dq.push_front({x, y, s.d, s.t});
        if (s.t == 0 || (s.t == 1 && (x == c || y == e)))
            for (int k : {1, 3}) dq.push_back({x, y, char((s.d + k) & 3), char(s.t + 1)});
    }
    return false;
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && (n || m)) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                scanf("%d", &g[i][j]);
                done[i][j] = 0;
            }
        int q;
        scanf("%d", &q);
        while (q--) {
            int a, b, c, d;
            scanf("%d%d%d%d", &a, &b, &c, &d);
            puts(g[a][b] && g[a][b] == g[c][d] && joined(a, b, c, d) ? "YES" : "NO");
        }
    }
    return 0;
}
