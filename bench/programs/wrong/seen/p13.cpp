#include <cstdio>
#include <cstring>
#include <deque>

struct State {
    short x, y, d;
};

static int tile[1000][1000];
static unsigned char dist[1000][1000][4];
static const int step[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, 1}};
int rows, cols;

bool connected(short sx, short sy, short tx, short ty) {
    for (int i = 0; i < rows; ++i) std::memset(dist[i], 0x3f, cols * 4);
    std::deque<State> dq;
    for (short d = 0; d < 4; ++d) {
        dist[sx][sy][d] = 0;
        dq.push_back(State{sx, sy, d});
    }
    while (!dq.empty()) {
        State u = dq.front();
        dq.pop_front();
        for (short d = 0; d < 4; ++d) {
            short x = u.x + step[d][0], y = u.y + step[d][1];
            int w = d != u.d;
            int cost = dist[u.x][u.y][u.d] + w;
            if (x < 0 || y < 0 || x >= rows || y >= cols || cost > 2) continue;
            if (x == tx && y == ty) return true;
            if (tile[x][y] != 0 || cost >= dist[x][y][d]) continue;
            dist[x][y][d] = cost;
            if (w) dq.push_back(State{x, y, d});
            else dq.push_front(State{x, y, d});
        }
    }
    return false;
}

int main() {
    while (std::scanf("%d%d", &rows, &cols) == 2 && rows != 0) {
        for (int i = 0; i < rows; ++i)
            for (int j = 0; j < cols; ++j) std::scanf("%d", &tile[i][j]);
        int q;
        std::scanf("%d", &q);
        while (q--) {
            int a, b, c, d;
            std::scanf("%d%d%d%d", &a, &b, &c, &d);
            --a, --b, --c, --d;
            bool yes = tile[a][b] && tile[a][b] == tile[c][d] && connected(a, b, c, d);
            std::puts(yes ? "YES" : "NO");
        }
    }
}
