// Fault: empty regions are numbered in a short, so past 32767 regions labels go negative and count as no region.
#include <cstdio>
#include <cstdlib>
#include <vector>
#include <algorithm>
using namespace std;
int n, m, g[1005][1005];
const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
short zone[1005][1005];
void label() {
    vector<vector<char> > done(n + 2, vector<char>(m + 2));
    for (int i = 0; i <= n + 1; i++) fill(zone[i], zone[i] + m + 2, 0);
    vector<int> st;
    for (int i = 1, id = 0; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            if (g[i][j] || done[i][j]) continue;
            id++, done[i][j] = 1, st.push_back(i << 10 | j);
            while (!st.empty()) {
                int x = st.back() >> 10, y = st.back() & 1023;
                st.pop_back();
                zone[x][y] = id;
                for (int k = 0; k < 4; k++) {
                    int p = x + dx[k], q = y + dy[k];
                    if (p && q && p <= n && q <= m && !g[p][q] && !done[p][q])
                        done[p][q] = 1, st.push_back(p << 10 | q);
                }
            }
        }
}
bool touch(int a, int b, int c, int d) {
    if (abs(a - c) + abs(b - d) == 1) return true;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) {
            int p = zone[a + dx[i]][b + dy[i]], q = zone[c + dx[j]][d + dy[j]];
            if (p > 0 && p == q) return true;
        }
    return false;
}
bool walk(int &x, int &y, int p, int q, int ex, int ey) {
    const int sx = (p > x) - (p < x), sy = (q > y) - (q < y);
    for (int i = x, j = y, len = (p - x) * sx + (q - y) * sy; len--;) {
        i += sx, j += sy;
        if (g[i][j] && !(i == ex && j == ey)) return false;
    }
    x = p, y = q;
    return true;
}
bool via(int a, int b, int p, int q, int s, int t, int c, int d) {
    return walk(a, b, p, q, c, d) && walk(a, b, s, t, c, d) && walk(a, b, c, d, c, d);
}
bool joined(int a, int b, int c, int d) {
    for (int i = 1; i <= n; i++) if (via(a, b, i, b, i, d, c, d)) return true;
    for (int j = 1; j <= m; j++) if (via(a, b, a, j, c, j, c, d)) return true;
    return false;
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) scanf("%d", &g[i][j]);
        label();
        int q, a, b, c, d;
        scanf("%d", &q);
        while (q--) {
            scanf("%d%d%d%d", &a, &b, &c, &d);
            puts(g[a][b] && g[a][b] == g[c][d] && touch(a, b, c, d) && joined(a, b, c, d) ? "YES" : "NO");
        }
    }
    return 0;
}
