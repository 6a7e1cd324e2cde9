#include<iostream>
#include<queue>
#include<cstring>
using namespace std;
const int MAXN=1002;
struct Node
{
	int x,y;
	int dir;
	int corner;
};
int G[MAXN][MAXN];
bool mark[MAXN][MAXN];
int go[4][2]={{1,0},{-1,0},{0,1},{0,-1}};
int n,m;
bool inside(int x,int y)
{
	return x>=0&&x<n&&y>=0&&y<m;
}
bool bfs(Node s,Node e)
{
	queue<Node> Q;
	for(int i=0;i<n;i++)
	{
		for(int j=0;j<m;j++)
		{
			mark[i][j]=false;
		}
	}
	s.dir=-1;
	s.corner=0;
	mark[s.x][s.y]=true;
	Q.push(s);
	while(!Q.empty())
	{
		Node now=Q.front();
		Q.pop();
		for(int i=0;i<4;i++)
		{
			Node nxt=now;
			nxt.x+=go[i][0];
			nxt.y+=go[i][1];
			nxt.dir=i;
			if(now.dir!=-1&&now.dir!=i)
			{
				nxt.corner++;
			}
			if(!inside(nxt.x,nxt.y)||nxt.corner>2)
			{
				continue;
			}
			if(nxt.x==e.x&&nxt.y==e.y)
			{
				return true;
			}
			if(G[nxt.x][nxt.y]==0&&!mark[nxt.x][nxt.y])
			{
				mark[nxt.x][nxt.y]=true;
				Q.push(nxt);
			}
		}
	}
	return false;
}
int main()
{
	while(cin>>n>>m&&(n||m))
	{
		for(int i=0;i<n;i++)
		{
			for(int j=0;j<m;j++)
			{
				cin>>G[i][j];
			}
		}
		int t;
		cin>>t;
		while(t--)
		{
			Node a,b;
			cin>>a.x>>a.y>>b.x>>b.y;
			a.x--;
			a.y--;
			b.x--;
			b.y--;
			if(G[a.x][a.y]!=0&&G[a.x][a.y]==G[b.x][b.y]&&bfs(a,b))
			{
				cout<<"YES"<<endl;
			}
			else
			{
				cout<<"NO"<<endl;
			}
		}
	}
	return 0;
}
