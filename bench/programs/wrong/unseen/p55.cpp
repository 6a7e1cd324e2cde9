#include<stdio.h>
#include<iostream>
using namespace std;
int num[1010][1010];
int n,m,x3,y3,ans;
int b[4][2]={1,0,0,1,-1,0,0,-1};
void dfs(int x,int y,int fang,int ci)
{
    if(ans||ci>2)return;
    if(x==x3&&y==y3){ans=1;return;}
    if(ci==2&&x!=x3&&y!=y3)return;
    for(int i=0;i<4;i++)
    {
        int xx=x+b[i][0],yy=y+b[i][1];
        if(xx<1||yy<1||xx>n||yy>m)continue;
        if(fang!=-1&&(fang+2)%4==i)continue;//不走回头路
        if(num[xx][yy]==0||xx==x3&&yy==y3)
        {
            if(fang==i||fang==-1)dfs(xx,yy,i,ci);
            else dfs(xx,yy,i,ci+1);
        }
    }
}
int main()
{
    int i,j,k,x,y;
    while(cin>>n>>m)
    {
        if(n==0&&m==0)return 0;
        for(i=1;i<=n;i++)
        for(j=1;j<=m;j++)
        scanf("%d",&num[i][j]);
        cin>>k;
        while(k--)
        {
            cin>>x>>y>>x3>>y3;
            if(num[x][y]!=num[x3][y3])
            {
                printf("NO\n");
                continue;
            }
            if(num[x][y]==0)
            {
                printf("NO\n");
            }
            ans=0;
            dfs(x,y,-1,0);
            if(ans)printf("YES\n");
            else printf("NO\n");
        }
    }
}
