// Fault: kinds are kept as float, so close kinds above 2^24 compare equal.
#include <iostream>
#include <algorithm>
using namespace std;
typedef float num;
int n, m;
num g[1001][1000];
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
