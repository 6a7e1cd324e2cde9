#include <iostream>
#include <cstdio>
using namespace std;

int maze[1001][1001];
int n, m;
int bx, by, gx, gy;
bool ok;

// d: 1上 2下 3左 4右
void search(int x, int y, int d, int c)
{
    if (ok) return;
    if (x < 1 || y < 1 || x > n || y > m) return;
    if (c > 2) return;
    if (x == gx && y == gy)
    {
        ok = true;
        return;
    }
    if (maze[x][y] != 0) return;
    if (c == 2 && (x != gx || y != gy)) return;   // 剪枝
    if (d != 2) search(x - 1, y, 1, d == 1 ? c : c + 1);
    if (d != 1) search(x + 1, y, 2, d == 2 ? c : c + 1);
    if (d != 4) search(x, y - 1, 3, d == 3 ? c : c + 1);
    if (d != 3) search(x, y + 1, 4, d == 4 ? c : c + 1);
}

int main()
{
    while (scanf("%d%d", &n, &m), n || m)
    {
        for (int i = 1; i <= n; ++i)
            for (int j = 1; j <= m; ++j)
                scanf("%d", &maze[i][j]);
        int k;
        scanf("%d", &k);
        for (int i = 0; i < k; ++i)
        {
            scanf("%d%d%d%d", &bx, &by, &gx, &gy);
            ok = false;
            if (maze[bx][by] && maze[bx][by] == maze[gx][gy])
            {
                search(bx - 1, by, 1, 0);
                search(bx + 1, by, 2, 0);
                search(bx, by - 1, 3, 0);
                search(bx, by + 1, 4, 0);
            }
            cout << (ok ? "YES" : "NO") << endl;
        }
    }
    return 0;
}
