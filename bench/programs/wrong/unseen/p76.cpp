#include<stdio.h>
#include<string.h>
#include<queue>
using namespace std;
struct point
{
    int x;
    int y;
    int wan;
};
int num[1010][1010];
bool flag[1010][1010];
int xx[4]={0,0,-1,1};
int yy[4]={-1,1,0,0};
int n,m;
int can(int x,int y)
{
    if(x<=0||x>n||y<=0||y>m)
    {
        return 0;
    }
    return num[x][y]==0;
}
int bfs(int a,int b,int c,int d)
{
    queue<point>q;
    point t1,t2;
    int i,temp;
    for(i=1;i<=n;i++)
    {
        memset(flag[i],0,sizeof(flag[i]));
    }
    temp=num[c][d];
    num[c][d]=0;
    t1.x=a;
    t1.y=b;
    t1.wan=-1;
    q.push(t1);
    while(!q.empty())
    {
        t1=q.front();
        q.pop();
        if(t1.x==c&&t1.y==d)
        {
            return 1;
        }
        if(t1.wan==2)
        {
            continue;
        }
        for(i=0;i<4;i++)
        {
            t2.x=t1.x+xx[i];
            t2.y=t1.y+yy[i];
            t2.wan=t1.wan+1;
            while(can(t2.x,t2.y))//一个方向走到底
            {
                if(!flag[t2.x][t2.y])
                {
                    flag[t2.x][t2.y]=1;
                    q.push(t2);
                }
                t2.x+=xx[i];
                t2.y+=yy[i];
            }
        }
    }
    num[c][d]=temp;
    return 0;
}
int main()
{
    int i,j,k,a,b,c,d;
    while(scanf("%d%d",&n,&m)!=EOF)
    {
        if(n==0&&m==0)
        {
            break;
        }
        for(i=1;i<=n;i++)
        {
            for(j=1;j<=m;j++)
            {
                scanf("%d",&num[i][j]);
            }
        }
        scanf("%d",&k);
        while(k--)
        {
            scanf("%d%d%d%d",&a,&b,&c,&d);
            if(num[a][b]==num[c][d]&&num[a][b]!=0&&bfs(a,b,c,d))
            {
                printf("YES\n");
            }
            else
            {
                printf("NO\n");
            }
        }
    }
    return 0;
}
