#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;
#define maxn 105
int mp[maxn][maxn];
int n,m;
void spanRow(int x,int y,int &l,int &r)
{
    l=r=y;
    while(l>1&&!mp[x][l-1]) l--;
    while(r<m&&!mp[x][r+1]) r++;
}
void spanCol(int x,int y,int &u,int &d)
{
    u=d=x;
    while(u>1&&!mp[u-1][y]) u--;
    while(d<n&&!mp[d+1][y]) d++;
}
bool judge(int x1,int y1,int x2,int y2)
{
    int a,b,c,d,i,k;
    spanRow(x1,y1,a,b);
    spanRow(x2,y2,c,d);
    for(i=max(a,c);i<=min(b,d);i++)
    {
        for(k=min(x1,x2)+1;k<max(x1,x2);k++)
            if(mp[k][i]) break;
        if(k>=max(x1,x2)) return true;
    }
    spanCol(x1,y1,a,b);
    spanCol(x2,y2,c,d);
    for(i=max(a,c);i<=min(b,d);i++)
    {
        for(k=min(y1,y2)+1;k<max(y1,y2);k++)
            if(mp[i][k]) break;
        if(k>=max(y1,y2)) return true;
    }
    return false;
}
int main()
{
    while(~scanf("%d%d",&n,&m)&&(n+m))
    {
        for(int i=1;i<=n;i++)
            for(int j=1;j<=m;j++)
                scanf("%d",&mp[i][j]);
        int q,a,b,c,d;
        scanf("%d",&q);
        while(q--)
        {
            scanf("%d%d%d%d",&a,&b,&c,&d);
            if(mp[a][b]&&mp[a][b]==mp[c][d]&&judge(a,b,c,d)) puts("YES");
            else puts("NO");
        }
    }
    return 0;
}
