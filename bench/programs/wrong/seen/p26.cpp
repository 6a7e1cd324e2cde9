#include<stdio.h>
#include<string.h>
#include<queue>
using namespace std;
struct note{
	int x,y,f,z;
};
int e[1010][1010],n,m;
char book[1010][1010][4];
int nx[4]={0,1,0,-1},ny[4]={1,0,-1,0};
int bfs(int x1,int y1,int x2,int y2){
	queue<note> q;
	note u,v;
	for(int i=1;i<=n;i++) memset(book[i],5,sizeof(book[i]));
	u.x=x1;u.y=y1;u.f=-1;u.z=-1;
	q.push(u);
	while(q.size()){
		u=q.front();q.pop();
		for(int i=0;i<4;i++){
			v.x=u.x+nx[i];
			v.y=u.y+ny[i];
			v.f=i;
			v.z=u.z+(u.f!=i);
			if(v.x<1||v.y<1||v.x>n||v.y>m) continue;//越界
			if(v.z>2||(v.x==x1&&v.y==y1)) continue;
			if(e[v.x][v.y]==e[x2][y2]) return 1;
			if(e[v.x][v.y]==0&&book[v.x][v.y][i]>v.z){
				book[v.x][v.y][i]=v.z;
				q.push(v);//入队
			}
		}
	}
	return 0;
}
int main(){
	int t,a,b,c,d;
	while(scanf("%d%d",&n,&m),n+m){
		for(int i=1;i<=n;i++)
			for(int j=1;j<=m;j++)
				scanf("%d",&e[i][j]);
		scanf("%d",&t);
		while(t--){
			scanf("%d%d%d%d",&a,&b,&c,&d);
			if(e[a][b]==0||e[a][b]!=e[c][d]) printf("NO\n");
			else if(bfs(a,b,c,d)) printf("YES\n");
			else printf("NO\n");
		}
	}
	return 0;
}
