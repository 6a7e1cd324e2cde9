#include <iostream>
#include <cstdio>
#include <queue>
using namespace std;
#define INF 0x3f3f3f3f
#define rep(i,a,b) for(int i=a;i<=b;i++)

struct node{
    int x,y,d,t;
}st,cur,nx;
int mp[1005][1005],best[1005][1005];
int n,m,gx,gy;
int mx[]={1,0,-1,0},my[]={0,1,0,-1};

int bfs(){
    rep(i,1,n) rep(j,1,m) best[i][j]=INF;
    queue<node> q;
    st.d=-1; st.t=0;
    best[st.x][st.y]=0;
    q.push(st);
    while(q.size()){
        cur=q.front(); q.pop();
        if(cur.x==gx && cur.y==gy) return 1;
        rep(i,0,3){
            nx.x=cur.x+mx[i];
            nx.y=cur.y+my[i];
            nx.d=i;
            nx.t=cur.t;
            if(cur.d>=0 && cur.d!=i) nx.t++;
            if(nx.x<1 || nx.x>n || nx.y<1 || nx.y>m) continue;
            if(nx.t>2) continue;
            if(mp[nx.x][nx.y] && !(nx.x==gx && nx.y==gy)) continue;
            if(nx.t<best[nx.x][nx.y]){
                best[nx.x][nx.y]=nx.t;
                q.push(nx);
            }
        }
    }
    return 0;
}

int main(){
    int T;
    while(scanf("%d%d",&n,&m),n||m){
        rep(i,1,n) rep(j,1,m) scanf("%d",&mp[i][j]);
        scanf("%d",&T);
        while(T--){
            scanf("%d%d%d%d",&st.x,&st.y,&gx,&gy);
            if(!mp[gx][gy] || mp[st.x][st.y]!=mp[gx][gy]) printf("NO\n");
            else printf("%s\n",bfs()?"YES":"NO");
        }
    }
    return 0;
}
