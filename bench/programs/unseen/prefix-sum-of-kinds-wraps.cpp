// Fault: Segments are tested by 32-bit prefix sums of the kinds themselves, so blockers whose kinds add up to a multiple of 2^32 look empty.
#include <cstdio>
#include <algorithm>
using namespace std;
unsigned a[1002][1002], R[1002][1002], C[1002][1002];
int n, m, r1, c1, r2, c2;
bool row(int r, int x, int y) {
    if (x > y) swap(x, y);
    unsigned s = R[r][y] - R[r][x-1];
    if (r == r1 && x <= c1 && c1 <= y) s -= a[r1][c1];
    if (r == r2 && x <= c2 && c2 <= y) s -= a[r2][c2];
    return s == 0;
}
bool col(int c, int x, int y) {
    if (x > y) swap(x, y);
    unsigned s = C[y][c] - C[x-1][c];
    if (c == c1 && x <= r1 && r1 <= y) s -= a[r1][c1];
    if (c == c2 && x <= r2 && r2 <= y) s -= a[r2][c2];
    return s == 0;
}
int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
        for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) {
            scanf("%u", &a[i][j]);
            R[i][j] = R[i][j-1] + a[i][j];
            C[i][j] = C[i-1][j] + a[i][j];
        }
        int q; scanf("%d", &q);
        while (q--) {
            scanf("%d%d%d%d", &r1, &c1, &r2, &c2);
            bool ok = false;
            if (a[r1][c1] && a[r1][c1] == a[r2][c2]) {
                for (int i = 1; i <= n && !ok; i++) ok = col(c1, r1, i) && row(i, c1, c2) && col(c2, i, r2);
                for (int j = 1; j <= m && !ok; j++) ok = row(r1, c1, j) && col(j, r1, r2) && row(r2, j, c2);
            }
            puts(ok ? "YES" : "NO");
        }
    }
}
