#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct State
{
    short row, col;
    char face, bend;
};

int grid[1001][1001];
char low[1001][1001][4];
int R, C;
int step[4][2] = { {0, 1}, {0, -1}, {1, 0}, {-1, 0} };
queue<State> Q;

void init()
{
    for (int i = 1; i <= R; i++)
    {
        memset(low[i], 3, sizeof(low[i]));
    }
}

bool BFS(int sr, int sc, int er, int ec)
{
    State p, t;
    init();
    for (int i = 0; i < 4; i++)
    {
        p.row = sr;
        p.col = sc;
        p.face = i;
        p.bend = 0;
        Q.push(p);
    }
    while (!Q.empty())
    {
        p = Q.front();
        Q.pop();
        for (int i = 0; i < 4; i++)
        {
            t.row = p.row + step[i][0];
            t.col = p.col + step[i][1];
            t.face = i;
            t.bend = (p.face == i) ? p.bend : p.bend + 1;
            if (t.row < 1 || t.row > R || t.col < 1 || t.col > C)
            {
                continue;
            }
            if (t.bend >= low[t.row][t.col][i])
            {
                continue;
            }
            if (t.row == er && t.col == ec)
            {
                return true;
            }
            if (grid[t.row][t.col] == 0)
            {
                low[t.row][t.col][i] = t.bend;
                Q.push(t);
            }
        }
    }
    return false;
}

int main()
{
    int ask, a, b, c, d;
    while (scanf("%d%d", &R, &C) == 2 && R && C)
    {
        for (int i = 1; i <= R; i++)
        {
            for (int j = 1; j <= C; j++)
            {
                scanf("%d", &grid[i][j]);
            }
        }
        scanf("%d", &ask);
        while (ask--)
        {
            scanf("%d%d%d%d", &a, &b, &c, &d);
            if (grid[a][b] == 0 || grid[a][b] != grid[c][d])
            {
                puts("NO");
            }
            else if (BFS(a, b, c, d))
            {
                puts("YES");
            }
            else
            {
                puts("NO");
            }
        }
    }
    return 0;
}
