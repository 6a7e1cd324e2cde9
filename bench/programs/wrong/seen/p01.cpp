#include <stdio.h>
#include <string.h>
int map[1005][1005];
bool vis[1005][1005];
int n,m,ex,ey,flag;
int dx[4]={1,-1,0,0};
int dy[4]={0,0,1,-1};
void dfs(int x,int y,int dir,int turn)
{
    if(flag||turn>2) return;
    if(turn==2&&x!=ex&&y!=ey) return;
    for(int i=0;i<4;i++)
    {
        int xx=x+dx[i];
        int yy=y+dy[i];
        if(xx<1||xx>n||yy<1||yy>m||vis[xx][yy]) continue;
        int t=turn;
        if(dir!=-1&&dir!=i) t++;
        if(xx==ex&&yy==ey&&t<=2)
        {
            flag=1;
            return;
        }
        if(map[xx][yy]==0)
        {
            vis[xx][yy]=1;
            dfs(xx,yy,i,t);
            vis[xx][yy]=0;
        }
    }
}
int main()
{
    int i,j,q,sx,sy;
    while(scanf("%d%d",&n,&m)!=EOF)
    {
        if(n==0&&m==0) break;
        for(i=1;i<=n;i++)
            for(j=1;j<=m;j++)
                scanf("%d",&map[i][j]);
        scanf("%d",&q);
        while(q--)
        {
            scanf("%d%d%d%d",&sx,&sy,&ex,&ey);
            flag=0;
            if(map[sx][sy]==map[ex][ey])
                dfs(sx,sy,-1,0);
            if(flag) printf("YES\n");
            else printf("NO\n");
        }
    }
    return 0;
}
