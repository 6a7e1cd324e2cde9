#include<iostream>
#include<cstdio>
#include<cstring>
#include<queue>
#include<algorithm>
using namespace std;
typedef long long ll;
const int MX=1e3+5;
int n,m,q;
int s[MX][MX];
short st[MX][MX];
int dd[4][2]={{0,1},{0,-1},{1,0},{-1,0}};
bool ok(int x,int y){
    return 1<=x&&x<=n&&1<=y&&y<=m;
}
bool bfs(int a,int b,int c,int d){
    for(int i=1;i<=n;i++)memset(st[i],-1,sizeof st[i]);
    queue<pair<int,int> >que;
    que.push(make_pair(a,b));
    st[a][b]=0;
    while(!que.empty()){
        int x=que.front().first,y=que.front().second;
        que.pop();
        if(st[x][y]==3)return false;
        for(int i=0;i<4;i++){
            for(int k=1;ok(x+k*dd[i][0],y+k*dd[i][1]);k++){
                int xx=x+k*dd[i][0],yy=y+k*dd[i][1];
                if(xx==c&&yy==d)return true;
                if(s[xx][yy])continue;
                if(st[xx][yy]==-1){
                    st[xx][yy]=st[x][y]+1;
                    que.push(make_pair(xx,yy));
                }
            }
        }
    }
    return false;
}
int main(){
    //freopen("in.txt","r",stdin);
    while(~scanf("%d%d",&n,&m),n){
        for(int i=1;i<=n;i++)
            for(int j=1;j<=m;j++)scanf("%d",&s[i][j]);
        scanf("%d",&q);
        while(q--){
            int a,b,c,d;
            scanf("%d%d%d%d",&a,&b,&c,&d);
            if(s[a][b]==s[c][d]&&s[c][d]&&bfs(a,b,c,d))printf("YES\n");
            else printf("NO\n");
        }
    }
    return 0;
}
