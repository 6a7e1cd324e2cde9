#include <stdio.h>

int map[1001][1001];
int n,m,flag;
int endx,endy;

/* d: 1上 2下 3左 4右 */
void search(int x,int y,int d,int k)
{
    if(flag==1||k>2)
        return;
    if(x<1||x>n||y<1||y>m)
        return;
    if(x==endx&&y==endy)
    {
        flag=1;
        return;
    }
    if(d!=0&&map[x][y]!=0)
        return;
    if(k==2&&x!=endx&&y!=endy)
        return;
    if(d!=2)
        search(x-1,y,1,(d==0||d==1)?k:k+1);
    if(d!=1)
        search(x+1,y,2,(d==0||d==2)?k:k+1);
    if(d!=4)
        search(x,y-1,3,(d==0||d==3)?k:k+1);
    if(d!=3)
        search(x,y+1,4,(d==0||d==4)?k:k+1);
}

int main()
{
    int i,j,q,x,y;
    while(scanf("%d%d",&n,&m)!=EOF&&(n||m))
    {
        for(i=1;i<=n;i++)
            for(j=1;j<=m;j++)
                scanf("%d",&map[i][j]);
        scanf("%d",&q);
        flag=0;
        for(i=0;i<q;i++)
        {
            scanf("%d%d%d%d",&x,&y,&endx,&endy);
            if(map[x][y]==0||map[x][y]!=map[endx][endy])
            {
                printf("NO\n");
                continue;
            }
            search(x,y,0,0);
            if(flag)
                printf("YES\n");
            else
                printf("NO\n");
        }
    }
    return 0;
}
