#include<stdio.h>
#include<string.h>
#define N 1005
int g[N][N];
char v[N][N];
int n,m,ex,ey;
int mx[]={-1,1,0,0},my[]={0,0,-1,1};
int go(int x,int y,int d,int w)
{
    int i,a,b,k;
    for(i=0;i<4;i++)
    {
        a=x+mx[i];
        b=y+my[i];
        k=w+(d>=0&&d!=i);
        if(a<0||a>=n||b<0||b>=m||k>2)continue;
        if(a==ex&&b==ey)return 1;
        if(g[a][b]||v[a][b])continue;
        v[a][b]=1;
        if(go(a,b,i,k))return 1;
    }
    return 0;
}
int main()
{
    int i,j,t,sx,sy;
    while(scanf("%d%d",&n,&m)!=EOF&&(n||m))
    {
        for(i=0;i<n;i++)
            for(j=0;j<m;j++)
                scanf("%d",&g[i][j]);
        scanf("%d",&t);
        while(t--)
        {
            scanf("%d%d%d%d",&sx,&sy,&ex,&ey);
            sx--,sy--,ex--,ey--;
            if(g[sx][sy]!=g[ex][ey]||!g[sx][sy])
            {
                printf("NO\n");
                continue;
            }
            for(i=0;i<n;i++)memset(v[i],0,m);
            printf("%s\n",go(sx,sy,-1,0)?"YES":"NO");
        }
    }
    return 0;
}
