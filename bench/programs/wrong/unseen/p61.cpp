#include <stdio.h>
#include <string.h>
#include <iostream>
using namespace std;

int maze[1005][1005];
bool used[1005][1005];
int n, m;
int sx, sy, ex, ey;
bool found;
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};

void dfs(int x, int y, int dir, int turn)
{
    if (found || turn > 2)
    {
        return;
    }
    if (x == ex && y == ey)
    {
        found = true;
        return;
    }
    if (maze[x][y] != 0 && dir != -1)
    {
        return;
    }
    //剪枝：转了两次还不在同一直线上
    if (turn == 2 && x != ex && y != ey)
    {
        return;
    }
    used[x][y] = true;
    for (int i = 0; i < 4; i++)
    {
        int nx = x + dx[i];
        int ny = y + dy[i];
        if (nx < 1 || nx > n || ny < 1 || ny > m || used[nx][ny])
        {
            continue;
        }
        if (dir == -1 || dir == i)
        {
            dfs(nx, ny, i, turn);
        }
        else
        {
            dfs(nx, ny, i, turn + 1);
        }
    }
}

int main()
{
    int q;
    while (scanf("%d%d", &n, &m) != EOF)
    {
        if (n == 0 && m == 0)
        {
            break;
        }
        for (int i = 1; i <= n; i++)
        {
            for (int j = 1; j <= m; j++)
            {
                scanf("%d", &maze[i][j]);
            }
        }
        scanf("%d", &q);
        while (q--)
        {
            scanf("%d%d%d%d", &sx, &sy, &ex, &ey);
            if (maze[sx][sy] != maze[ex][ey] || maze[sx][sy] == 0)
            {
                printf("NO\n");
                continue;
            }
            for (int i = 1; i <= n; i++)
            {
                memset(used[i], 0, sizeof(used[i]));
            }
            found = false;
            dfs(sx, sy, -1, 0);
            if (found)
            {
                printf("YES\n");
            }
            else
            {
                printf("NO\n");
            }
        }
    }
    return 0;
}
