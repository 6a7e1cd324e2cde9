// Fault: the ring queue has 65536 slots and no full check, so a search of a wide open board overwrites states still waiting.
#include <cstdio>
#include <cstring>
using namespace std;
const int SZ = 1 << 16;
struct Node { short x, y, dir, legs; } ring[SZ];
int n, m, g[1005][1005];
const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
char mark[1005][1005];
bool joined(int a, int b, int c, int d) {
    for (int i = 1; i <= n; i++) memset(mark[i], 0, m + 1);
    int head = 0, tail = 0;
    ring[tail++] = Node{(short)a, (short)b, -1, 0};
    while (head != tail) {
        Node u = ring[head];
        head = (head + 1) % SZ;
        for (short k = 0; k < 4; k++) {
            if (k / 2 == u.dir) continue;
            if (u.legs == 2 && (k < 2 ? u.y != d : u.x != c)) continue;
            for (short x = u.x + dx[k], y = u.y + dy[k]; x && y && x <= n && y <= m; x += dx[k], y += dy[k]) {
                if (x == c && y == d) return true;
                if (g[x][y]) break;
                if (u.legs == 2 || mark[x][y] >> (k / 2) & 1) continue;
                mark[x][y] |= 1 << (k / 2);
                ring[tail] = Node{x, y, short(k / 2), short(u.legs + 1)};
                tail = (tail + 1) % SZ;
            }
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
