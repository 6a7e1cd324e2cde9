#include <stdio.h>
#include <queue>
using namespace std;
typedef struct
{
    int x, y, face, turn;
} Pos;
int Map[1010][1010];
char Min[1010][1010];
int Dir[4][2] = { 0, 1, 0, -1, 1, 0, -1, 0 };
int N, M;

int Bfs(int x1, int y1, int x2, int y2)
{
    queue<Pos> Q;
    Pos a, b;
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++)
            Min[i][j] = 9;
    a.x = x1;
    a.y = y1;
    a.face = -1;
    a.turn = 0;
    Q.push(a);
    while (!Q.empty())
    {
        a = Q.front();
        Q.pop();
        for (int i = 0; i < 4; i++)
        {
            b.x = a.x + Dir[i][0];
            b.y = a.y + Dir[i][1];
            b.face = i;
            b.turn = a.face == i ? a.turn : a.turn + 1;
            if (b.x < 1 || b.x > N || b.y < 1 || b.y > M || b.turn > 2)
                continue;
            if (b.x == x2 && b.y == y2)
                return 1;
            if (Map[b.x][b.y] == 0 && b.turn <= Min[b.x][b.y])
            {
                Min[b.x][b.y] = b.turn;
                Q.push(b);
            }
        }
    }
    return 0;
}

int main()
{
    int q, x1, y1, x2, y2;
    while (scanf("%d%d", &N, &M) && N && M)
    {
        for (int i = 1; i <= N; i++)
            for (int j = 1; j <= M; j++)
                scanf("%d", &Map[i][j]);
        scanf("%d", &q);
        while (q--)
        {
            scanf("%d%d%d%d", &x1, &y1, &x2, &y2);
            if (Map[x1][y1] != Map[x2][y2] || Map[x1][y1] == 0)
            {
                printf("No\n");
                continue;
            }
            printf(Bfs(x1, y1, x2, y2) ? "YES\n" : "NO\n");
        }
    }
    return 0;
}
