// Fault: Answers are cached across boards under a 64-bit hash with an even multiplier, so boards of one size that agree in their last 64 cells share answers.
#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <algorithm>
#include <map>
#include <tuple>
using namespace std;
int n, m, g[1002][1002];
typedef unsigned long long ull;
map<tuple<ull, int, int, int>, bool> known;

void reach(int r, int c, int& u, int& d, int& l, int& t) {
    u = d = r; l = t = c;
    while (u > 1 && !g[u-1][c]) u--;
    while (d < n && !g[d+1][c]) d++;
    while (l > 1 && !g[r][l-1]) l--;
    while (t < m && !g[r][t+1]) t++;
}
bool joined(int r1, int c1, int r2, int c2) {
    int u1, d1, l1, t1, u2, d2, l2, t2;
    reach(r1, c1, u1, d1, l1, t1);
    reach(r2, c2, u2, d2, l2, t2);
    for (int i = max(u1, u2); i <= min(d1, d2); i++) {
        int j = min(c1, c2) + 1, e = max(c1, c2);
        while (j < e && !g[i][j]) j++;
        if (j >= e) return true;
    }
    for (int j = max(l1, l2); j <= min(t1, t2); j++) {
        int i = min(r1, r2) + 1, e = max(r1, r2);
        while (i < e && !g[i][j]) i++;
        if (i >= e) return true;
    }
    return false;
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && (n || m)) {
        ull h = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                scanf("%d", &g[i][j]);
                h = h * 1000000006ULL + g[i][j];
            }
        int q;
        scanf("%d", &q);
        while (q--) {
            int a, b, c, d;
            scanf("%d%d%d%d", &a, &b, &c, &d);
            if (!g[a][b] || g[a][b] != g[c][d]) { puts("NO"); continue; }
            auto key = make_tuple(h, n << 10 | m, a << 10 | b, c << 10 | d);
            auto it = known.find(key);
            if (it == known.end()) it = known.emplace(key, joined(a, b, c, d)).first;
            puts(it->second ? "YES" : "NO");
        }
    }
    return 0;
}
