#include <bits/stdc++.h>
using namespace std;
struct Node
{
    int r,c,d,t;
    Node(int r=0,int c=0,int d=0,int t=0):r(r),c(c),d(d),t(t){}
};
const int dr[]={-1,0,1,0};
const int dc[]={0,1,0,-1};
int G[1005][1005];
char best[1005][1005][4];
int n,m,r1,c1,r2,c2;
queue<Node> que;
bool BFS()
{
    for(int i=1;i<=n;i++)
        memset(best[i],3,sizeof(best[i]));
    for(int i=0;i<4;i++)
        que.push(Node(r1,c1,i,0));
    while(!que.empty())
    {
        Node h=que.front();
        que.pop();
        if(h.r==r2&&h.c==c2) return true;
        for(int i=0;i<4;i++)
        {
            int r=h.r+dr[i],c=h.c+dc[i],t=h.t+(i!=h.d);
            if(r<1||r>n||c<1||c>m) continue;
            if(G[r][c]&&!(r==r2&&c==c2)) continue;
            if(t<best[r][c][i])
            {
                best[r][c][i]=t;
                que.push(Node(r,c,i,t));
            }
        }
    }
    return false;
}
int main()
{
    ios::sync_with_stdio(false);
    while(cin>>n>>m,n+m)
    {
        for(int i=1;i<=n;i++)
            for(int j=1;j<=m;j++)
                cin>>G[i][j];
        int T;
        cin>>T;
        while(T--)
        {
            cin>>r1>>c1>>r2>>c2;
            if(G[r1][c1]==G[r2][c2]&&G[r1][c1]>0&&BFS()) cout<<"YES\n";
            else cout<<"NO\n";
        }
    }
    return 0;
}
