#include <iostream>
#include <stdio.h>
using namespace std;

int Map[1005][1005];
int n,m,X,Y;
bool Flag;
int Move[4][2]={{-1,0},{1,0},{0,-1},{0,1}};   //上下左右

void Dfs(int x,int y,int dir,int num)
{
    if(Flag || num>2)
        return;
    if(x==X && y==Y){
        Flag=true;
        return;
    }
    if(dir>=0 && Map[x][y]!=0)
        return;
    if(num==2){     //不能再转弯了
        if(dir==0 && !(y==Y && x<X)) return;
        if(dir==1 && !(y==Y && x>X)) return;
        if(dir==2 && !(x==X && y>Y)) return;
        if(dir==3 && !(x==X && y<Y)) return;
    }
    for(int i=0;i<4;i++){
        int nx=x+Move[i][0];
        int ny=y+Move[i][1];
        if(nx<1 || nx>n || ny<1 || ny>m || (i^1)==dir)
            continue;
        Dfs(nx,ny,i,(dir<0 || dir==i)?num:num+1);
    }
}

int main()
{
    while(scanf("%d%d",&n,&m)!=EOF && n+m){
        for(int i=1;i<=n;i++)
            for(int j=1;j<=m;j++)
                scanf("%d",&Map[i][j]);
        int q,x,y;
        scanf("%d",&q);
        while(q--){
            scanf("%d%d%d%d",&x,&y,&X,&Y);
            Flag=false;
            if(Map[x][y] && Map[x][y]==Map[X][Y])
                Dfs(x,y,-1,0);
            cout<<(Flag?"YES":"NO")<<endl;
        }
    }
    return 0;
}
