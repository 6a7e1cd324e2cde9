#include <cstdio>
#include <cstring>

const int MAX = 1000 + 10;
int grid[MAX][MAX];
int n, m, tx, ty;
int dirx[4] = {0, 0, 1, -1}, diry[4] = {1, -1, 0, 0};

bool outside(int x, int y)
{
    return x < 0 || x > n || y < 0 || y > m;
}

bool dfs(int x, int y, int d, int rest)
{
    x += dirx[d];
    y += diry[d];
    if (outside(x, y)) return false;
    if (x == tx && y == ty) return true;
    if (grid[x][y]) return false;
    if (dfs(x, y, d, rest)) return true;
    if (rest == 0) return false;
    for (int i = 0; i < 4; i++)
        if (i / 2 != d / 2 && dfs(x, y, i, rest - 1))
            return true;
    return false;
}

int main()
{
    while (scanf("%d%d", &n, &m) == 2 && n > 0)
    {
        memset(grid, 0, sizeof grid);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                scanf("%d", &grid[i][j]);
        int q;
        scanf("%d", &q);
        while (q--)
        {
            int x, y;
            scanf("%d%d%d%d", &x, &y, &tx, &ty);
            x--; y--; tx--; ty--;
            bool res = false;
            if (grid[x][y] && grid[x][y] == grid[tx][ty])
                for (int i = 0; i < 4 && !res; i++)
                    res = dfs(x, y, i, 2);
            printf("%s\n", res ? "YES" : "NO");
        }
    }
    return 0;
}
