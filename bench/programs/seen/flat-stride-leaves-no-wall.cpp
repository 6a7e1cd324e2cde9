// Fault: the flat board has stride 999, which leaves no wall column when m is 999, so a line runs off one row into the next.
#include <cstdio>
using namespace std;
const int W = 999;
int n, m, cell[1004 * W], goal;
const int step[4] = {1, W, -1, -W};
inline int at(int r, int c) { return (r + 1) * W + c - 1; }
bool go(int p, int d, int turns) {
    int room = d & 1 ? n : m;
    for (p += step[d]; p != goal; p += step[d]) {
        if (cell[p] || --room == 0) return false;
        if (turns == 2) continue;
        if (turns == 1 && (d & 1 ? p / W != goal / W : p % W != goal % W)) continue;
        if (go(p, (d + 1) & 3, turns + 1) || go(p, (d + 3) & 3, turns + 1)) return true;
    }
    return true;
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
        for (int r = 0; r <= n + 1; r++) cell[at(r, 0)] = cell[at(r, m + 1)] = -1;
        for (int c = 1; c <= m; c++) cell[at(0, c)] = cell[at(n + 1, c)] = -1;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= m; c++) scanf("%d", cell + at(r, c));
        int q, a, b, c, d;
        scanf("%d", &q);
        while (q--) {
            scanf("%d%d%d%d", &a, &b, &c, &d);
            int s = at(a, b);
            goal = at(c, d);
            bool ok = false;
            if (cell[s] && cell[s] == cell[goal])
                for (int k = 0; k < 4 && !ok; k++) ok = go(s, k, 0);
            puts(ok ? "YES" : "NO");
        }
    }
    return 0;
}
