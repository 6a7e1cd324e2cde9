#include<cstdio>
#include<cstring>
#include<queue>
using namespace std;
int n,m,mp[1010][1010];
bool used[1010][1010];
int fx[4][2]={1,0,-1,0,0,1,0,-1};
struct P{int x,y,k;};
bool in(int x,int y){return x>=0&&x<n&&y>=0&&y<m;}
bool bfs(P s,P e){
	queue<P>Q;
	for(int i=0;i<n;i++)for(int j=0;j<m;j++)used[i][j]=0;
	s.k=-1;//第一段不算转弯
	used[s.x][s.y]=1;
	Q.push(s);
	while(!Q.empty()){
		P u=Q.front();Q.pop();
		if(u.k>=2)continue;
		for(int i=0;i<4;i++){
			P v;
			v.x=u.x+fx[i][0];v.y=u.y+fx[i][1];v.k=u.k+1;
			while(in(v.x,v.y)){//沿一个方向走
				if(v.x==e.x&&v.y==e.y)return true;
				if(mp[v.x][v.y]||used[v.x][v.y])break;
				used[v.x][v.y]=1;
				Q.push(v);
				v.x+=fx[i][0];v.y+=fx[i][1];
			}
		}
	}
	return false;
}
int main(){
	while(~scanf("%d%d",&n,&m)&&n){
		for(int i=0;i<n;i++)
			for(int j=0;j<m;j++)scanf("%d",&mp[i][j]);
		int q;scanf("%d",&q);
		while(q--){
			P s,e;
			scanf("%d%d%d%d",&s.x,&s.y,&e.x,&e.y);
			s.x--;s.y--;e.x--;e.y--;
			if(!mp[s.x][s.y]||mp[s.x][s.y]!=mp[e.x][e.y]){puts("NO");continue;}
			puts(bfs(s,e)?"YES":"NO");
		}
	}
	return 0;
}
