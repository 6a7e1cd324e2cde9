#include<bits/stdc++.h>
using namespace std;
const int N=1005;
int n,m,w[N][N];
char dis[N][N][2];
int ox[4]={1,-1,0,0},oy[4]={0,0,1,-1};
struct T{
	int x,y,d,c;
	T(int x,int y,int d,int c):x(x),y(y),d(d),c(c){}
};
bool run(int sx,int sy,int ex,int ey){
	for(int i=1;i<=n;i++)
		for(int j=1;j<=m;j++)
			dis[i][j][0]=dis[i][j][1]=3;
	deque<T> dq;
	for(int d=0;d<2;d++){
		dis[sx][sy][d]=0;
		dq.push_back(T(sx,sy,d,0));
	}
	while(!dq.empty()){
		T u=dq.front();dq.pop_front();
		if(u.x==ex&&u.y==ey) return true;
		for(int i=0;i<4;i++){
			int x=u.x+ox[i],y=u.y+oy[i],d=i>>1;
			int c=u.c+(d!=u.d);
			if(x<1||x>n||y<1||y>m) continue;
			if(w[x][y]!=0&&w[x][y]!=w[ex][ey]) continue;
			if(c>=dis[x][y][d]) continue;
			dis[x][y][d]=c;
			if(c==u.c) dq.push_front(T(x,y,d,c));
			else dq.push_back(T(x,y,d,c));
		}
	}
	return false;
}
int main(){
	ios::sync_with_stdio(0);
	while(cin>>n>>m,n){
		for(int i=1;i<=n;i++)
			for(int j=1;j<=m;j++)
				cin>>w[i][j];
		int q;cin>>q;
		while(q--){
			int a,b,c,d;
			cin>>a>>b>>c>>d;
			if(!w[a][b]||w[a][b]!=w[c][d]){
				cout<<"NO\n";
				continue;
			}
			cout<<(run(a,b,c,d)?"YES":"NO")<<'\n';
		}
	}
}
