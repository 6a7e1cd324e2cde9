// Fault: the memo key joins the four coordinates with no separator, so 1 11 and 11 1 share an answer within a board.
#include <iostream>
#include <map>
#include <string>
#include <algorithm>
using namespace std;
int n, m, g[1005][1005];
void reach(int r, int c, int &u, int &d, int &l, int &e) {
    u = d = r; l = e = c;
    while (u > 1 && !g[u - 1][c]) u--;
    while (d < n && !g[d + 1][c]) d++;
    while (l > 1 && !g[r][l - 1]) l--;
    while (e < m && !g[r][e + 1]) e++;
}
bool joined(int r1, int c1, int r2, int c2) {
    int u1, d1, l1, e1, u2, d2, l2, e2;
    reach(r1, c1, u1, d1, l1, e1);
    reach(r2, c2, u2, d2, l2, e2);
    for (int r = max(u1, u2); r <= min(d1, d2); r++) {
        int c = min(c1, c2) + 1;
        while (c < max(c1, c2) && !g[r][c]) c++;
        if (c >= max(c1, c2)) return true;
    }
    for (int c = max(l1, l2); c <= min(e1, e2); c++) {
        int r = min(r1, r2) + 1;
        while (r < max(r1, r2) && !g[r][c]) r++;
        if (r >= max(r1, r2)) return true;
    }
    return false;
}
string part(int v) { return to_string(v); }
int main() {
    ios_base::sync_with_stdio(0);
    while (cin >> n >> m, n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) cin >> g[i][j];
        map<string, bool> memo;
        int q, a, b, c, d;
        cin >> q;
        while (q--) {
            cin >> a >> b >> c >> d;
            string key = part(a) + part(b) + part(c) + part(d);
            if (!memo.count(key)) memo[key] = g[a][b] && g[a][b] == g[c][d] && joined(a, b, c, d);
            cout << (memo[key] ? "YES" : "NO") << '\n';
        }
    }
}
