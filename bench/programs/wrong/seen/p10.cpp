#include<iostream>
#include<string.h>
using namespace std;
int s[1001][1001];
char book[1001][1001];
int n,m,p,q,f;
int nex[4][2]={{0,1},{1,0},{0,-1},{-1,0}};
void dfs(int x,int y,int last,int step)
{
	if(f)
		return;
	if(x==p&&y==q)
	{
		f=1;
		return;
	}
	if(step>2)
		return;
	for(int k=0;k<4;k++)
	{
		int tx=x+nex[k][0];
		int ty=y+nex[k][1];
		if(tx<1||ty<1||tx>n||ty>m||book[tx][ty])
			continue;
		if(s[tx][ty]==0||(tx==p&&ty==q))
		{
			book[tx][ty]=1;
			if(last==-1||last==k)
				dfs(tx,ty,k,step);
			else
				dfs(tx,ty,k,step+1);
			book[tx][ty]=0;
		}
	}
}
int main()
{
	int t,x,y;
	while(cin>>n>>m)
	{
		if(!n&&!m)
			break;
		for(int i=1;i<=n;i++)
			for(int j=1;j<=m;j++)
				cin>>s[i][j];
		cin>>t;
		while(t--)
		{
			cin>>x>>y>>p>>q;
			f=0;
			if(s[x][y]==s[p][q]&&s[x][y]!=0)
				dfs(x,y,-1,0);
			if(f)
				cout<<"YES"<<endl;
			else
				cout<<"NO"<<endl;
		}
	}
	return 0;
}
