#include <bits/stdc++.h>
using namespace std;

int n, m;
int kind[1002][1002];
short L[1002][1002], U[1002][1002];

// L, U: 每行、每列的前缀棋子数
bool rowOk(int r, int a, int b) {
    if (a > b) swap(a, b);
    return b - a < 2 || L[r][b - 1] == L[r][a];
}

bool colOk(int c, int a, int b) {
    if (a > b) swap(a, b);
    return b - a < 2 || U[b - 1][c] == U[a][c];
}

bool ask(int a, int b, int c, int d) {
    if (!kind[a][b] || kind[a][b] != kind[c][d]) return false;
    auto usable = [&](int x, int y) {
        return !kind[x][y] || (x == a && y == b) || (x == c && y == d);
    };
    for (int r = 1; r <= n; r++)
        if (usable(r, b) && usable(r, d) && colOk(b, a, r) && rowOk(r, b, d) && colOk(d, r, c))
            return true;
    for (int k = 1; k <= m; k++)
        if (usable(a, k) && usable(c, k) && rowOk(a, b, k) && colOk(k, a, c) && rowOk(c, k, d))
            return true;
    return false;
}

int main() {
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            scanf("%d", &kind[i][j]);
            L[i][j] = L[i][j - 1] + !!kind[i][j];
            U[i][j] = U[i - 1][j] + !!kind[i][j];
        }
    int q;
    scanf("%d", &q);
    while (q--) {
        int a, b, c, d;
        scanf("%d%d%d%d", &a, &b, &c, &d);
        puts(ask(a, b, c, d) ? "YES" : "NO");
    }
    return 0;
}
