// Fault: all boards are read first into a table of 20,005, and any beyond that are never answered.
#include <cstdio>
#include <vector>
#include <array>
using namespace std;
const int MAXT = 20005;
struct Case {
    int n, m;
    vector<int> cells;
    vector<array<int, 4> > asks;
} cases[MAXT];
int n, m;
int *g[1002];
const int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};
int tx, ty;
bool dfs(int x, int y, int d, int t) {
    if (x < 1 || y < 1 || x > n || y > m) return false;
    if (x == tx && y == ty) return true;
    if (g[x][y]) return false;
    if (t == 0 || (t == 1 && (dx[d] ? x == tx : y == ty)))
        for (int e = (d + 1) % 2; e < 4; e += 2)
            if (dfs(x + dx[e], y + dy[e], e, t + 1)) return true;
    return dfs(x + dx[d], y + dy[d], d, t);
}
bool joined(int a, int b, int c, int d) {
    tx = c, ty = d;
    for (int k = 0; k < 4; k++)
        if (dfs(a + dx[k], b + dy[k], k, 0)) return true;
    return false;
}
int main() {
    int T = 0, q;
    while (T < MAXT && scanf("%d%d", &n, &m) == 2 && n) {
        Case &k = cases[T++];
        k.n = n, k.m = m;
        k.cells.resize(n * m + 1);
        for (int i = 1; i <= n * m; i++) scanf("%d", &k.cells[i]);
        scanf("%d", &q);
        k.asks.resize(q);
        for (auto &s : k.asks) scanf("%d%d%d%d", &s[0], &s[1], &s[2], &s[3]);
    }
    for (int t = 0; t < T; t++) {
        n = cases[t].n, m = cases[t].m;
        for (int i = 1; i <= n; i++) g[i] = cases[t].cells.data() + (i - 1) * m;
        for (auto &s : cases[t].asks) {
            int v = g[s[0]][s[1]];
            puts(v && v == g[s[2]][s[3]] && joined(s[0], s[1], s[2], s[3]) ? "YES" : "NO");
        }
    }
}
