#include<iostream>
#include<cstdio>
using namespace std;
int qipan[1005][1005];
bool book[1005][1005];
int n,m,p,q,yes;
int nxt[4][2]={{0,1},{1,0},{0,-1},{-1,0}};//右下左上
void dfs(int x,int y,int fx,int zw)//坐标，方向，转弯次数
{
    if(yes) return ;
    if(x==p&&y==q){
        yes=1;
        return ;
    }
    if(zw>2) return ;
    if(zw==2&&x!=p&&y!=q) return ;
    for(int k=0;k<=3;k++){
        int tx=x+nxt[k][0];
        int ty=y+nxt[k][1];
        if(tx<1||tx>n||ty<1||ty>m) continue;
        if(book[tx][ty]) continue;
        if(qipan[tx][ty]==0||(tx==p&&ty==q)){
            book[tx][ty]=1;
            if(fx==k||fx==9) dfs(tx,ty,k,zw);
            else dfs(tx,ty,k,zw+1);
            book[tx][ty]=0;//回溯
        }
    }
}
int main()
{
    while(cin>>n>>m){
        if(n==0&&m==0) break;
        for(int i=1;i<=n;i++)
            for(int j=1;j<=m;j++)
                scanf("%d",&qipan[i][j]);
        int cs;
        cin>>cs;
        while(cs--){
            int x,y;
            cin>>x>>y>>p>>q;
            yes=0;
            if(qipan[x][y]==qipan[p][q]&&qipan[x][y]){
                book[x][y]=1;
                dfs(x,y,9,0);
                book[x][y]=0;
            }
            if(yes) cout<<"YES"<<endl;
            else cout<<"NO"<<endl;
        }
    }
    return 0;
}
