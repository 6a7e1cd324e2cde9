#include <iostream>
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
int n, m;
int pic[1005][1005];
bool vis[1005][1005];
int d[4][2] = {{-1,0},{1,0},{0,-1},{0,1}};
struct point
{
    int x, y, seg;
} st, ed;
bool bfs()
{
    queue<point> q;
    st.seg = 0;
    q.push(st);
    while(!q.empty())
    {
        point now = q.front();
        q.pop();
        if(now.seg > 2) return false;
        for(int i = 0; i < 4; i++)
        {
            point t = now;
            t.seg++;
            while(1)
            {
                t.x += d[i][0];
                t.y += d[i][1];
                if(t.x <= 0 || t.y <= 0 || t.x > n || t.y > m) break;
                if(t.x == ed.x && t.y == ed.y) return true;
                if(pic[t.x][t.y]) break;
                if(vis[t.x][t.y]) continue;
                vis[t.x][t.y] = true;
                q.push(t);
            }
        }
    }
    return false;
}
int main()
{
    while(scanf("%d %d", &n, &m) != EOF && n)
    {
        memset(vis, false, sizeof(vis));
        for(int i = 1; i <= n; i++)
            for(int j = 1; j <= m; j++)
                scanf("%d", &pic[i][j]);
        int k;
        scanf("%d", &k);
        while(k--)
        {
            scanf("%d %d %d %d", &st.x, &st.y, &ed.x, &ed.y);
            if(pic[st.x][st.y] && pic[st.x][st.y] == pic[ed.x][ed.y] && bfs())
                printf("YES\n");
            else
                printf("NO\n");
        }
    }
    return 0;
}
