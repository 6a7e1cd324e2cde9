// Fault: only the 512 middle lines that give the shortest routes are tried, so a lone gap among more open candidates is missed.
#include <iostream>
#include <vector>
#include <algorithm>
#include <cstdlib>
using namespace std;
const size_t TRIES = 512;
int n, m, g[1005][1005];
struct Cand { int len, x1, y1, x2, y2; };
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
bool leg(int x, int y, int p, int q, int c, int d) { return walk(x, y, p, q, c, d); }
bool joined(int a, int b, int c, int d) {
    vector<Cand> v;
    for (int i = 1; i <= n; i++)
        if (leg(a, b, i, b, c, d) && leg(c, d, i, d, a, b))
            v.push_back({abs(i - a) + abs(i - c) + abs(b - d), i, b, i, d});
    for (int j = 1; j <= m; j++)
        if (leg(a, b, a, j, c, d) && leg(c, d, c, j, a, b))
            v.push_back({abs(j - b) + abs(j - d) + abs(a - c), a, j, c, j});
    stable_sort(v.begin(), v.end(), [](const Cand &p, const Cand &q) { return p.len < q.len; });
    if (v.size() > TRIES) v.resize(TRIES);
    for (const Cand &k : v)
        if (via(a, b, k.x1, k.y1, k.x2, k.y2, c, d)) return true;
    return false;
}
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
