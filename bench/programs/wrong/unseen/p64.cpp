#include <cstdio>
#include <algorithm>
using namespace std;

int board[1001][1001];
int n, m;

// 直线相连
bool line(int x1, int y1, int x2, int y2)
{
    if (x1 == x2)
    {
        for (int j = min(y1, y2) + 1; j < max(y1, y2); j++)
        {
            if (board[x1][j] != 0)
                return false;
        }
        return true;
    }
    if (y1 == y2)
    {
        for (int i = min(x1, x2) + 1; i < max(x1, x2); i++)
        {
            if (board[i][y1] != 0)
                return false;
        }
        return true;
    }
    return false;
}

// 一个拐点
bool oneCorner(int x1, int y1, int x2, int y2)
{
    if (board[x1][y2] == 0)
    {
        if (line(x1, y1, x1, y2) && line(x1, y2, x2, y2))
            return true;
    }
    if (board[x1][y2] == 0)
    {
        if (line(x1, y1, x2, y1) && line(x2, y1, x2, y2))
            return true;
    }
    return false;
}

// 两个拐点
bool twoCorner(int x1, int y1, int x2, int y2)
{
    for (int i = x1 - 1; i >= 1 && board[i][y1] == 0; i--)
    {
        if (oneCorner(i, y1, x2, y2))
            return true;
    }
    for (int i = x1 + 1; i <= n && board[i][y1] == 0; i++)
    {
        if (oneCorner(i, y1, x2, y2))
            return true;
    }
    for (int j = y1 - 1; j >= 1 && board[x1][j] == 0; j--)
    {
        if (oneCorner(x1, j, x2, y2))
            return true;
    }
    for (int j = y1 + 1; j <= m && board[x1][j] == 0; j++)
    {
        if (oneCorner(x1, j, x2, y2))
            return true;
    }
    return false;
}

int main()
{
    while (scanf("%d %d", &n, &m) == 2 && n != 0)
    {
        for (int i = 1; i <= n; i++)
        {
            for (int j = 1; j <= m; j++)
                scanf("%d", &board[i][j]);
        }
        int q, x1, y1, x2, y2;
        scanf("%d", &q);
        for (int k = 0; k < q; k++)
        {
            scanf("%d %d %d %d", &x1, &y1, &x2, &y2);
            bool ans = false;
            if (board[x1][y1] > 0 && board[x1][y1] == board[x2][y2])
            {
                ans = line(x1, y1, x2, y2) || oneCorner(x1, y1, x2, y2) || twoCorner(x1, y1, x2, y2);
            }
            if (ans)
                printf("YES\n");
            else
                printf("NO\n");
        }
    }
    return 0;
}
