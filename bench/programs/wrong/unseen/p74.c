#include<stdio.h>
#include<string.h>
#define M 1002
typedef struct{
	short x,y,n;
}pos;
pos que[M*M];
int a[M][M];
char vis[M][M];
int dir[4][2]={{1,0},{0,1},{-1,0},{0,1}};
int row,col;
int bfs(int sx,int sy,int ex,int ey)
{
	int head=0,tail=0,i,x,y;
	pos h;
	for(i=0;i<row;i++)
		memset(vis[i],0,col);
	que[0].x=sx;
	que[0].y=sy;
	que[0].n=0;
	tail++;
	while(head<tail){
		h=que[head++];
		if(h.n==3) break;
		for(i=0;i<4;i++){
			x=h.x;
			y=h.y;
			for(;;){
				x+=dir[i][0];
				y+=dir[i][1];
				if(x<0||y<0||x>=row||y>=col) break;
				if(x==ex&&y==ey) return 1;
				if(a[x][y]>0) break;
				if(vis[x][y]) continue;
				vis[x][y]=1;
				que[tail].x=x;
				que[tail].y=y;
				que[tail++].n=h.n+1;
			}
		}
	}
	return 0;
}
int main(void)
{
	int i,j,t,sx,sy,ex,ey;
	while(scanf("%d %d",&row,&col)==2&&row+col>0){
		for(i=0;i<row;i++)
			for(j=0;j<col;j++)
				scanf("%d",&a[i][j]);
		scanf("%d",&t);
		while(t--){
			scanf("%d %d %d %d",&sx,&sy,&ex,&ey);
			sx--;sy--;ex--;ey--;
			if(a[sx][sy]&&a[sx][sy]==a[ex][ey]&&bfs(sx,sy,ex,ey))
				printf("YES\n");
			else
				printf("NO\n");
		}
	}
	return 0;
}
