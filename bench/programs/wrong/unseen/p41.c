#include<stdio.h>
int p[1001][1001],n,m,c,d,yes;
void dfs(int x,int y,int t,int k)
{
	if(yes||k>2||x<1||y<1||x>n||y>m)
		return;
	if(x==c&&y==d)
	{
		yes=1;
		return;
	}
	if(t&&p[x][y])
		return;
	if(t!=2) dfs(x+1,y,1,k+(t&&t!=1));
	if(t!=1) dfs(x-1,y,2,k+(t&&t!=2));
	if(t!=4) dfs(x,y+1,3,k+(t&&t!=3));
	if(t!=3) dfs(x,y-1,4,k+(t&&t!=4));
}
int main()
{
	int a,b,i,j,q;
	while(scanf("%d%d",&n,&m)!=EOF)
	{
		if(n==0&&m==0)
			break;
		for(i=1;i<=n;i++)
			for(j=1;j<=m;j++)
				scanf("%d",&p[i][j]);
		scanf("%d",&q);
		for(i=0;i<q;i++)
		{
			scanf("%d%d%d%d",&a,&b,&c,&d);
			if(p[a][b]!=p[c][d])
			{
				printf("NO\n");
				break;
			}
			yes=0;
			if(p[a][b]!=0)
				dfs(a,b,0,0);
			if(yes)
				printf("YES\n");
			else
				printf("NO\n");
		}
	}
	return 0;
}
