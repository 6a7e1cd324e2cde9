#include <stdio.h>

int a[1001][1001];
int n, m;

int line(int x1, int y1, int x2, int y2)
{
    int i, t;
    if (x1 == x2) {
        if (y1 > y2) { t = y1; y1 = y2; y2 = t; }
        for (i = y1 + 1; i < y2; i++)
            if (a[x1][i]) return 0;
        return 1;
    }
    if (y1 == y2) {
        if (x1 > x2) { t = x1; x1 = x2; x2 = t; }
        for (i = x1 + 1; i < x2; i++)
            if (a[i][y1]) return 0;
        return 1;
    }
    return 0;
}

int one(int x1, int y1, int x2, int y2)
{
    if (!a[x1][y2] && line(x1, y1, x1, y2) && line(x1, y2, x2, y2)) return 1;
    if (!a[x2][y1] && line(x1, y1, x2, y1) && line(x2, y1, x2, y2)) return 1;
    return 0;
}

int two(int x1, int y1, int x2, int y2)
{
    int i;
    for (i = 1; i <= n; i++)
        if (!a[i][y1] && line(x1, y1, i, y1) && one(i, y1, x2, y2)) return 1;
    for (i = 1; i < m; i++)
        if (!a[x1][i] && line(x1, y1, x1, i) && one(x1, i, x2, y2)) return 1;
    return 0;
}

int main()
{
    int i, j, q, x1, y1, x2, y2;
    while (scanf("%d %d", &n, &m) == 2 && n + m) {
        for (i = 1; i <= n; i++)
            for (j = 1; j <= m; j++)
                scanf("%d", &a[i][j]);
        scanf("%d", &q);
        while (q--) {
            scanf("%d %d %d %d", &x1, &y1, &x2, &y2);
            if (a[x1][y1] == 0 || a[x1][y1] != a[x2][y2])
                puts("NO");
            else if (line(x1, y1, x2, y2) || one(x1, y1, x2, y2) || two(x1, y1, x2, y2))
                puts("YES");
            else
                puts("NO");
        }
    }
    return 0;
}
