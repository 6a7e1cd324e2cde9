#include <bits/stdc++.h>
using namespace std;

struct P {
    int r, c, k;
};
int a[1010][1010], seen[1010][1010];
int n, m, stamp;
const int dr[] = {0, 0, 1, -1};
const int dc[] = {1, -1, 0, 0};

bool ok(int r, int c) {
    return r >= 1 && r <= n && c >= 1 && c <= m;
}

bool solve(int r1, int c1, int r2, int c2) {
    if (!a[r1][c1] || a[r1][c1] != a[r2][c2]) return false;
    ++stamp;
    queue<P> que;
    que.push({r1, c1, -1});
    seen[r1][c1] = stamp;
    while (!que.empty()) {
        P u = que.front();
        que.pop();
        if (u.k >= 2) continue;
        for (int d = 0; d < 4; ++d) {
            int r = u.r + dr[d], c = u.c + dc[d];
            while (ok(r, c) && seen[r][c] != stamp) {
                if (r == r2 && c == c2) return true;
                if (a[r][c]) break;
                seen[r][c] = stamp;
                que.push({r, c, u.k + 1});
                r += dr[d];
                c += dc[d];
            }
        }
    }
    return false;
}

int main() {
    while (scanf("%d %d", &n, &m) == 2 && n + m) {
        for (int i = 1; i <= n; ++i)
            for (int j = 1; j <= m; ++j)
                scanf("%d", a[i] + j);
        int q;
        scanf("%d", &q);
        while (q--) {
            int r1, c1, r2, c2;
            scanf("%d %d %d %d", &r1, &c1, &r2, &c2);
            puts(solve(r1, c1, r2, c2) ? "YES" : "NO");
        }
    }
    return 0;
}
