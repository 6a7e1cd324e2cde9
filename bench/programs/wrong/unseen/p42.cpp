#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
#define INF 0x3f
const int maxn = 1001;

struct node
{
    int x, y, dir, corner;
    friend bool operator < (node a, node b)
    {
        return a.corner > b.corner;
    }
};
int mp[maxn][maxn];
char dp[maxn][maxn][4];
int go[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
int n, m, sx, sy, ex, ey;

int bfs()
{
    priority_queue<node> pq;
    for(int i = 1; i <= n; i++) memset(dp[i], INF, (m + 1) * 4);
    node now, nex;
    now.x = sx, now.y = sy;
    now.dir = 0, now.corner = 0;
    pq.push(now);
    while(!pq.empty())
    {
        now = pq.top(); pq.pop();
        if(now.x == ex && now.y == ey) return 1;
        for(int i = 0; i < 4; i++)
        {
            nex.x = now.x + go[i][0];
            nex.y = now.y + go[i][1];
            nex.dir = i;
            nex.corner = now.corner + (now.dir != i);
            if(nex.x < 1 || nex.x > n || nex.y < 1 || nex.y > m || nex.corner > 2) continue;
            if(mp[nex.x][nex.y] && (nex.x != ex || nex.y != ey)) continue;
            if(dp[nex.x][nex.y][i] <= nex.corner) continue;
            dp[nex.x][nex.y][i] = nex.corner;
            pq.push(nex);
        }
    }
    return 0;
}

int main()
{
    while(~scanf("%d%d", &n, &m) && (n || m))
    {
        for(int i = 1; i <= n; i++)
            for(int j = 1; j <= m; j++)
                scanf("%d", &mp[i][j]);
        int q; scanf("%d", &q);
        while(q--)
        {
            scanf("%d%d%d%d", &sx, &sy, &ex, &ey);
            if(mp[sx][sy] != mp[ex][ey] || !mp[sx][sy] || !bfs()) puts("NO");
            else puts("YES");
        }
    }
    return 0;
}
