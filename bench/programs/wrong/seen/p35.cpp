/*
 * HDU 1175 连连看
 * 深搜，记录方向和转弯次数
 */
#include <stdio.h>
#include <string.h>

int M[1001][1001];
int n, m, flag;
struct { int x, y; } S, E;

void dfs(int x, int y, int vx, int vy, int zhuan)
{
    if(flag == 1) return ;
    if(zhuan >= 2) return ;
    if(x <= 0 || x > n || y <= 0 || y > m) return ;
    if(x == E.x && y == E.y) { flag = 1; return ; }
    if(M[x][y] != 0) return ;
    dfs(x + vx, y + vy, vx, vy, zhuan);
    dfs(x + vy, y + vx, vy, vx, zhuan + 1);
    dfs(x - vy, y - vx, -vy, -vx, zhuan + 1);
}

int main()
{
    int i, j, T;
    while(scanf("%d %d", &n, &m) != EOF)
    {
        if(n == 0 && m == 0) break;
        for(i = 1; i <= n; i ++)
            for(j = 1; j <= m; j ++)
                scanf("%d", &M[i][j]);
        scanf("%d", &T);
        while(T --)
        {
            scanf("%d %d %d %d", &S.x, &S.y, &E.x, &E.y);
            flag = 0;
            if(M[S.x][S.y] == M[E.x][E.y] && M[S.x][S.y])
            {
                dfs(S.x + 1, S.y, 1, 0, 0);
                dfs(S.x - 1, S.y, -1, 0, 0);
                dfs(S.x, S.y + 1, 0, 1, 0);
                dfs(S.x, S.y - 1, 0, -1, 0);
            }
            if(flag) puts("YES");
            else puts("NO");
        }
    }
    return 0;
}
