#include <stdio.h>
int s[1005][1005];
int n, m, x2, y2, find;
int f[4][2] = {{-1,0},{0,1},{1,0},{0,-1}};

void dfs(int x, int y, int d, int k)
{
    int i;
    if (find || k > 2) return;
    if (x < 1 || x > n || y < 1 || y > m || s[x][y]) return;
    if (x == x2 && y == y2)
    {
        find = 1;
        return;
    }
    s[x][y] = -1;
    for (i = 0; i < 4; i++)
        dfs(x + f[i][0], y + f[i][1], i, k + (i != d));
    s[x][y] = 0;
}

int main()
{
    int i, j, q, x, y, t;
    while (~scanf("%d%d", &n, &m) && n)
    {
        for (i = 1; i <= n; i++)
            for (j = 1; j <= m; j++)
                scanf("%d", &s[i][j]);
        scanf("%d", &q);
        for (j = 0; j < q; j++)
        {
            scanf("%d%d%d%d", &x, &y, &x2, &y2);
            t = s[x2][y2];
            if (t == 0 || t != s[x][y])
            {
                printf("NO\n");
                continue;
            }
            find = 0;
            s[x2][y2] = 0;
            for (i = 0; i < 4; i++)
                dfs(x + f[i][0], y + f[i][1], i, 0);
            if (find)
            {
                s[x2][y2] = t;
                printf("YES\n");
            }
            else printf("NO\n");
        }
    }
    return 0;
}
