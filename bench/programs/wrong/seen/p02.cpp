#include <iostream>
#include <cstring>
#include <queue>
using namespace std;

const int N = 1002;
struct node {
    int x, y;
    int dir, cnt;
};
int g[N][N];
bool mark[N][N];
int n, m;
int to[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

bool bfs(int sx, int sy, int ex, int ey) {
    for (int i = 0; i <= n; i++)
        memset(mark[i], 0, sizeof(mark[i]));
    queue<node> q;
    node s = {sx, sy, -1, 0};
    q.push(s);
    while (!q.empty()) {
        node cur = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            node nxt = cur;
            nxt.x += to[i][0];
            nxt.y += to[i][1];
            nxt.dir = i;
            if (cur.dir != -1 && cur.dir != i) nxt.cnt++;
            if (nxt.x < 1 || nxt.x > n || nxt.y < 1 || nxt.y > m) continue;
            if (nxt.cnt > 2) continue;
            if (nxt.x == ex && nxt.y == ey) return true;
            if (g[nxt.x][nxt.y] == 0 && !mark[nxt.x][nxt.y]) {
                mark[nxt.x][nxt.y] = true;
                q.push(nxt);
            }
        }
    }
    return false;
}

int main() {
    while (cin >> n >> m && (n || m)) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
                cin >> g[i][j];
        int t;
        cin >> t;
        while (t--) {
            int a, b, c, d;
            cin >> a >> b >> c >> d;
            if (g[a][b] != 0 && g[a][b] == g[c][d] && bfs(a, b, c, d))
                cout << "YES" << endl;
            else
                cout << "NO" << endl;
        }
    }
    return 0;
}
