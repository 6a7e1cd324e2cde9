#include<cstdio>
#include<cstring>
int s[1003][1003],n,m,tx,ty;
char v[1003][1003];
int f[4][2]={0,1,1,0,0,-1,-1,0};
int dfs(int x,int y,int d,int c){
	if(c>2)return 0;
	if(x<1||y<1||x>n||y>m)return 0;
	if(x==tx&&y==ty)return 1;
	if(s[x][y]||v[x][y])return 0;
	if(c==2){
		if(d%2==0&&x!=tx)return 0;
		if(d%2==1&&y!=ty)return 0;
	}
	v[x][y]=1;
	int r=0;
	for(int i=0;i<4&&!r;i++){
		r=dfs(x+f[i][0],y+f[i][1],i,c+(i!=d));
	}
	v[x][y]=0;
	return r;
}
int main(){
	int i,j,q,x,y;
	while(~scanf("%d%d",&n,&m)){
		if(!n&&!m)break;
		for(i=1;i<=n;i++){
			for(j=1;j<=m;j++){
				scanf("%d",&s[i][j]);
				v[i][j]=0;
			}
		}
		scanf("%d",&q);
		while(q--){
			scanf("%d%d%d%d",&x,&y,&tx,&ty);
			if(s[x][y]!=s[tx][ty]){
				puts("NO");
				continue;
			}
			int ok=0;
			v[x][y]=1;
			for(i=0;i<4&&!ok;i++){
				ok=dfs(x+f[i][0],y+f[i][1],i,0);
			}
			v[x][y]=0;
			if(ok)puts("YES");
			else puts("NO");
		}
	}
	return 0;
}
