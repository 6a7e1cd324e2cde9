#include<cstdio>
#include<cstring>
int n,m,map[1003][1003];
char lv[1003][1003];
struct Q{short x,y;}que[1000005];
int wx[4]={1,0,-1,0},wy[4]={0,1,0,-1};
int bfs(int x1,int y1,int x2,int y2)
{
  int head=0,tail=0,i;
  for(i=1;i<=n;i++)memset(lv[i],0,m+2);
  que[tail].x=x1;que[tail++].y=y1;
  lv[x1][y1]=1;
  while(head<tail)
  {
    Q c=que[head++];
    if(lv[c.x][c.y]>3)break;
    for(i=0;i<4;i++)
    {
      int x=c.x+wx[i],y=c.y+wy[i];
      for(;x>0&&y>0&&x<=n&&y<=m;x+=wx[i],y+=wy[i])
      {
        if(x==x2&&y==y2)return 1;
        if(map[x][y])break;
        if(!lv[x][y])
        {
          lv[x][y]=lv[c.x][c.y]+1;
          que[tail].x=x;que[tail++].y=y;
        }
      }
    }
  }
  return 0;
}
int main()
{
  int i,j,q,x1,x2,y1,y2;
  while(scanf("%d%d",&n,&m)>0&&n)
  {
    for(i=1;i<=n;i++)for(j=1;j<=m;j++)scanf("%d",&map[i][j]);
    scanf("%d",&q);
    while(q--)
    {
      scanf("%d%d%d%d",&x1,&x2,&y1,&y2);
      if(map[x1][y1]&&map[x1][y1]==map[x2][y2]&&bfs(x1,y1,x2,y2))puts("YES");
      else puts("NO");
    }
  }
  return 0;
}
