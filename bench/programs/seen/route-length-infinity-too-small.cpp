// Fault: "no route" is a length of 2005, as if no route were longer than n + m, but a U-shaped one can be nearly 3000.
#include <iostream>
#include <algorithm>
#include <cstdlib>
using namespace std;
const int INF = 2005;
int n, m, g[1005][1005];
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
int shortest(int a, int b, int c, int d) {
    int best = INF;
    for (int i = 1; i <= n; i++) {
        int len = abs(a - i) + abs(b - d) + abs(c - i);
        if (len < best && via(a, b, i, b, i, d, c, d)) best = len;
    }
    for (int j = 1; j <= m; j++) {
        int len = abs(b - j) + abs(a - c) + abs(d - j);
        if (len < best && via(a, b, a, j, c, j, c, d)) best = len;
    }
    return best;
}
bool joined(int a, int b, int c, int d) { return shortest(a, b, c, d) < INF; }
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    while (cin >> n >> m && (n || m)) {
        for (int r = 1; r <= n; ++r)
            for (int c = 1; c <= m; ++c) cin >> g[r][c];
        int k;
        cin >> k;
        for (int r1, c1, r2, c2; k-- && cin >> r1 >> c1 >> r2 >> c2;) {
            bool same = g[r1][c1] != 0 && g[r1][c1] == g[r2][c2];
            cout << (same && joined(r1, c1, r2, c2) ? "YES\n" : "NO\n");
        }
    }
}
