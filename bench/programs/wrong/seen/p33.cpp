#include <bits/stdc++.h>
using namespace std;

struct status {
    int x, y, way, turn;
};
int n, m, mat[1005][1005];
unsigned short done[1005][1005];
int px[4] = {1, -1, 0, 0}, py[4] = {0, 0, 1, -1};

bool bfs(int a, int b, int c, int d) {
    for (int i = 1; i <= n; i++) fill(done[i], done[i] + m + 1, 0);
    queue<status> q;
    q.push({a, b, -1, 0});
    while (!q.empty()) {
        auto head = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            auto tail = head;
            tail.x += px[i];
            tail.y += py[i];
            if (head.way != -1 && head.way != i) tail.turn++;
            if (tail.turn > 2) continue;
            if (tail.x < 1 || tail.x > n || tail.y < 1 || tail.y > m) continue;
            if (tail.x == c && tail.y == d) return true;
            int bit = 1 << (tail.turn * 4 + i);
            if (mat[tail.x][tail.y] || (done[tail.x][tail.y] & bit)) continue;
            done[tail.x][tail.y] |= bit;
            q.push(tail);
        }
    }
    return false;
}

int main() {
    while (scanf("%d%d", &n, &m) == 2 && (n || m)) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) scanf("%d", &mat[i][j]);
        int q, a, b, c, d;
        scanf("%d", &q);
        while (q--) {
            scanf("%d%d%d%d", &a, &b, &c, &d);
            puts(mat[a][b] && mat[a][b] == mat[c][d] && bfs(a, b, c, d) ? "YES" : "NO");
        }
    }
}
