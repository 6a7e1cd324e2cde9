#include <cstdio>
#include <algorithm>
using std::min;
using std::max;

int n, m, b[1005][1005];

bool H(int r, int p, int q) {
    for (int i = min(p, q) + 1; i < max(p, q); i++) if (b[r][i]) return 0;
    return 1;
}

bool V(int c, int p, int q) {
    for (int i = min(p, q) + 1; i < max(p, q); i++) if (b[i][c]) return 0;
    return 1;
}

bool turn0(int r, int c, int s, int t) {
    return (r == s && H(r, c, t)) || (c == t && V(c, r, s));
}

bool turn1(int r, int c, int s, int t) {
    if (r == s || c == t) return 0;
    if (b[r][t] == 0 && H(r, c, t) && V(t, r, s)) return 1;
    if (b[r][t] == 0 && V(c, r, s) && H(s, c, t)) return 1;
    return 0;
}

bool turn2(int r, int c, int s, int t) {
    static const int e[5] = {-1, 0, 1, 0, -1};
    for (int k = 0; k < 4; k++) {
        int i = r + e[k], j = c + e[k + 1];
        while (i && j && i <= n && j <= m && !b[i][j]) {
            if (turn1(i, j, s, t)) return 1;
            i += e[k], j += e[k + 1];
        }
    }
    return 0;
}

int main() {
    int q, r, c, s, t;
    while (scanf("%d%d", &n, &m) != EOF && n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) scanf("%d", &b[i][j]);
        for (scanf("%d", &q); q--;) {
            scanf("%d%d%d%d", &r, &c, &s, &t);
            bool same = b[r][c] && b[r][c] == b[s][t];
            if (same && (turn0(r, c, s, t) || turn1(r, c, s, t) || turn2(r, c, s, t))) puts("YES");
            else puts("NO");
        }
    }
    return 0;
}
