#include <cstdio>
#include <cstring>

const int maxn = 1000 + 5;
const int DX[] = { 1, -1, 0, 0 };
const int DY[] = { 0, 0, 1, -1 };

int pic[maxn][maxn];
bool on[maxn][maxn];
int n, m, X1, Y1, X2, Y2;

inline bool legal( int x, int y ) {
    return 1 <= x && x <= n && 1 <= y && y <= m;
}

bool DFS( int x, int y, int last, int cnt ) {
    if ( cnt > 2 ) return false;
    if ( cnt == 2 && ( x - X2 != 0 || y - Y2 != 0 ) ) return false;
    if ( x == X2 && y == Y2 ) return true;
    if ( last >= 0 && pic[x][y] ) return false;
    for ( int i = 0; i < 4; ++i ) {
        int xx = x + DX[i], yy = y + DY[i];
        if ( !legal( xx, yy ) || on[xx][yy] ) continue;
        int add = ( last >= 0 && last != i ) ? 1 : 0;
        on[xx][yy] = true;
        bool res = DFS( xx, yy, i, cnt + add );
        on[xx][yy] = false;
        if ( res ) return true;
    }
    return false;
}

void work() {
    scanf( "%d%d%d%d", &X1, &Y1, &X2, &Y2 );
    if ( pic[X1][Y1] != pic[X2][Y2] || !pic[X1][Y1] ) {
        puts( "NO" );
        return;
    }
    on[X1][Y1] = true;
    puts( DFS( X1, Y1, -1, 0 ) ? "YES" : "NO" );
    on[X1][Y1] = false;
}

int main() {
    //freopen( "in.txt", "r", stdin );
    while ( ~scanf( "%d%d", &n, &m ) && ( n | m ) ) {
        for ( int i = 1; i <= n; ++i )
            for ( int j = 1; j <= m; ++j )
                scanf( "%d", &pic[i][j] );
        int q;
        scanf( "%d", &q );
        while ( q-- ) work();
    }
    return 0;
}
