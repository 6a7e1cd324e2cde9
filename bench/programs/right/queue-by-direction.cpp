// Right: a breadth-first search of whole lines, with a stamp for each cell and axis.
#include <cstdio>
#include <queue>
using namespace std;

struct Corner { int x, y, lines; };
int n, m, stamp, board[1002][1002], seen[2][1002][1002];
int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};

bool linked(int sx, int sy, int gx, int gy) {
    if (board[sx][sy] == 0 || board[sx][sy] != board[gx][gy]) return false;
    stamp++;
    queue<Corner> corners;
    corners.push(Corner{sx, sy, 0});
    while (!corners.empty()) {
        Corner now = corners.front();
        corners.pop();
        if (now.lines == 2 && now.x != gx && now.y != gy) continue;
        for (int d = 0; d < 4; d++) {
            int x = now.x + dx[d], y = now.y + dy[d];
            for (; x >= 1 && x <= n && y >= 1 && y <= m; x += dx[d], y += dy[d]) {
                if (x == gx && y == gy) return true;
                if (board[x][y] != 0 || seen[d % 2][x][y] == stamp) break;
                seen[d % 2][x][y] = stamp;
                if (now.lines < 2) corners.push(Corner{x, y, now.lines + 1});
            }
        }
    }
    return false;
}

int main() {
    while (scanf("%d%d", &n, &m) == 2 && n + m > 0) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) scanf("%d", &board[i][j]);
        int q, sx, sy, gx, gy;
        scanf("%d", &q);
        while (q--) {
            scanf("%d%d%d%d", &sx, &sy, &gx, &gy);
            printf("%s\n", linked(sx, sy, gx, gy) ? "YES" : "NO");
        }
    }
}
