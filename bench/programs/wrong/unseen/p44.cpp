#include <stdio.h>
#include <string.h>

int w[1003][1003];
int n, m, tx, ty;
int ax[4] = {0, 1, 0, -1};
int ay[4] = {1, 0, -1, 0};

// 沿d方向一直走，k为剩余转弯次数
bool run(int x, int y, int d, int k) {
    for (;;) {
        x += ax[d];
        y += ay[d];
        if (x == tx && y == ty)
            return true;
        if (w[x][y] != 0)
            return false;
        if (k > 0 && (run(x, y, (d + 1) & 3, k - 1) || run(x, y, (d + 3) & 3, k - 1)))
            return true;
    }
}

int main() {
    memset(w, -1, sizeof(w));
    while (scanf("%d%d", &n, &m) == 2) {
        if (!n && !m)
            break;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
                scanf("%d", &w[i][j]);
        int q;
        scanf("%d", &q);
        while (q--) {
            int x, y, d = 4;
            scanf("%d%d%d%d", &x, &y, &tx, &ty);
            if (w[x][y] > 0 && w[x][y] == w[tx][ty]) {
                for (d = 0; d < 4; d++)
                    if (run(x, y, d, 2))
                        break;
            }
            puts(d < 4 ? "YES" : "NO");
        }
    }
    return 0;
}
