#include<bits/stdc++.h>
using namespace std;
int n,m;
int a[1005][1005];
char dis[1005][1005][2];
int dx[]={1,-1,0,0},dy[]={0,0,1,-1};
int bfs(int sx,int sy,int tx,int ty)
{
	for(int i=1;i<=n;i++)
		for(int j=1;j<=m;j++)
			dis[i][j][0]=dis[i][j][1]=3;
	deque<tuple<int,int,int>> q;
	for(int k=0;k<2;k++)
		dis[sx][sy][k]=0,q.emplace_back(sx,sy,k);
	while(q.size())
	{
		int x,y,k;
		tie(x,y,k)=q.front();
		q.pop_front();
		if(x==tx&&y==ty)continue;
		for(int i=0;i<4;i++)
		{
			int u=x+dx[i],v=y+dy[i],w=(i/2!=k);
			if(u<1||u>n||v<1||v>m)continue;
			if(a[u][v]&&(u!=tx||v!=ty))continue;
			if(dis[x][y][k]+w<dis[u][v][i/2])
			{
				dis[u][v][i/2]=dis[x][y][k]+w;
				if(w)q.emplace_back(u,v,i/2);
				else q.emplace_front(u,v,i/2);
			}
		}
	}
	return min(dis[tx][ty][0],dis[tx][ty][1]);
}
int main()
{
	while(cin>>n>>m&&n)
	{
		for(int i=1;i<=n;i++)
			for(int j=1;j<=m;j++)cin>>a[i][j];
		int q;cin>>q;
		while(q--)
		{
			int x,y,u,v;
			cin>>x>>y>>u>>v;
			bool ok=a[x][y]&&a[x][y]==a[u][v]&&bfs(x,y,u,v)<=2;
			puts(ok?"Yes":"No");
		}
	}
}
