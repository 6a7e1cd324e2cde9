#include <iostream>
using namespace std;

int n, m, q;
int endx, endy;
int chess[1001][1001];
bool walked[1001][1001];
bool success;
int mv[4][2] = { {0, 1}, {0, -1}, {1, 0}, {-1, 0} };

void DFS(int x, int y, int pre, int num)
{
    if (success || num > 2)
        return;
    if (x == endx && y == endy)
    {
        success = true;
        return;
    }
    for (int i = 0; i < 4; i++)
    {
        int nx = x + mv[i][0], ny = y + mv[i][1];
        if (nx < 1 || nx > n || ny < 1 || ny > m || walked[nx][ny])
            continue;
        if (chess[nx][ny] != 0 && !(nx == endx && ny == endy))
            continue;
        if (pre != -1 && pre != i)
            num++;
        walked[nx][ny] = true;
        DFS(nx, ny, i, num);
        walked[nx][ny] = false;
    }
}

int main()
{
    while (cin >> n >> m, n != 0 || m != 0)
    {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
                cin >> chess[i][j];
        cin >> q;
        while (q--)
        {
            int x, y;
            cin >> x >> y >> endx >> endy;
            success = false;
            if (chess[x][y] > 0 && chess[x][y] == chess[endx][endy])
                DFS(x, y, -1, 0);
            if (success)
                cout << "YES" << endl;
            else
                cout << "NO" << endl;
        }
    }
    return 0;
}
