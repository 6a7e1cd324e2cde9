#include<bits/stdc++.h>
using namespace std;
#define rep(i,a,b) for(int i=a;i<=b;i++)
const int N=1e3+7;
int a[N][N],n,m,tx,ty;
bool v[N][N];
int X[]={0,0,-1,1},Y[]={-1,1,0,0};
bool dfs(int x,int y,int f,int c){
    if(c>2)return 0;
    if(x==tx&&y==ty)return 1;
    if(c==2){
        if(f<2&&x!=tx)return 0;
        if(f>1&&y!=ty)return 0;
    }
    rep(i,0,3){
        int p=x+X[i],q=y+Y[i];
        if(p<1||q<1||p>n||q>m||v[p][q])continue;
        if(a[p][q]&&(p!=tx||q!=ty))continue;
        v[p][q]=1;
        bool r=dfs(p,q,i,c+(f!=i));
        v[p][q]=0;
        if(r)return 1;
    }
    return 0;
}
void solve(){
    int x,y;
    cin>>x>>y>>tx>>ty;
    if(!a[x][y]||!a[tx][ty]){
        cout<<"NO\n";
        return;
    }
    cout<<(dfs(x,y,-1,-1)?"YES\n":"NO\n");
}
int main(){
    ios::sync_with_stdio(0);
    cin.tie(0);
    while(cin>>n>>m&&n){
        rep(i,1,n)rep(j,1,m)cin>>a[i][j];
        int q;
        cin>>q;
        while(q--)solve();
    }
    return 0;
}
