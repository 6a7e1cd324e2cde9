#include<iostream>
#include<queue>
#include<cstring>
using namespace std;
int n,m;
int arr[1002][1002];
char cost[1002][1002];
int dir[4][2]={{1,0},{0,1},{-1,0},{0,-1}};
class Node
{
public:
	int x,y,d,c;
};
void bfs(int x1,int y1,int x2,int y2)
{
	for(int i=0;i<=n;i++)
		memset(cost[i],10,m+1);
	queue<Node> Q;
	for(int i=0;i<4;i++)
	{
		Node s={x1,y1,i,0};
		Q.push(s);
	}
	while(!Q.empty())
	{
		Node p=Q.front();
		Q.pop();
		if(p.x==x2&&p.y==y2)
		{
			cout<<"YES"<<endl;
			return;
		}
		for(int i=0;i<4;i++)
		{
			Node t={p.x+dir[i][0],p.y+dir[i][1],i,p.c};
			if(i!=p.d) t.c++;
			if(t.x<1||t.x>n||t.y<1||t.y>m||t.c>2) continue;
			if((arr[t.x][t.y]==0||(t.x==x2&&t.y==y2))&&cost[t.x][t.y]>=t.c)
			{
				cost[t.x][t.y]=t.c;
				Q.push(t);
			}
		}
	}
	cout<<"NO"<<endl;
}
int main()
{
	while(cin>>n>>m&&n&&m)
	{
		for(int i=1;i<=n;i++)
			for(int j=1;j<=n;j++)
				cin>>arr[i][j];
		int q,x1,y1,x2,y2;
		cin>>q;
		while(q--&&cin>>x1>>y1>>x2>>y2)
		{
			if(arr[x1][y1]!=arr[x2][y2]) cout<<"NO"<<endl;
			else bfs(x1,y1,x2,y2);
		}
	}
	return 0;
}
