// Fault: When the 64 KiB output buffer is full it is flushed instead of appended to, so the answer that caused the flush is lost.
#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <algorithm>
using namespace std;
int n, m, g[1002][1002];
char ob[1 << 16];
size_t on;
void flushOut() { fwrite(ob, 1, on, stdout); on = 0; }
void put(const char* s) {
    size_t k = strlen(s);
    if (on + k > sizeof ob) flushOut();
    else memcpy(ob + on, s, k), on += k;
}
int rd() {
    int c, x = 0;
    while ((c = getchar_unlocked()) != EOF && c < '0') {}
    for (; c >= '0'; c = getchar_unlocked()) x = x * 10 + (c - '0');
    return x;
}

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
    for (;;) {
        n = rd(); m = rd();
        if (!n) break;
        for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) g[i][j] = rd();
        for (int q = rd(); q > 0; q--) {
            int a = rd(), b = rd(), c = rd(), d = rd();
            bool ok = g[a][b] && g[a][b] == g[c][d] && joined(a, b, c, d);
            put(ok ? "YES\n" : "NO\n");
        }
    }
    flushOut();
}
