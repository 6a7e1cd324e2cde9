#include <iostream>
#include <queue>
#include <set>
using namespace std;

struct Walker {
    int x, y, heading, turns;
};

int height, width;
int field[1000][1000];

bool canErase(int x1, int y1, int x2, int y2) {
    static const int dx[4] = {-1, 0, 1, 0};
    static const int dy[4] = {0, 1, 0, -1};
    set<int> known;
    queue<Walker> open;
    open.push(Walker{x1, y1, -1, -1});
    while (!open.empty()) {
        Walker w = open.front();
        open.pop();
        if (w.x == x2 && w.y == y2) {
            return w.turns <= 2;
        }
        if (w.turns > 2) continue;
        for (int d = 0; d < 4; ++d) {
            Walker z{w.x + dx[d], w.y + dy[d], d, w.turns + (d == w.heading ? 0 : 1)};
            if (z.x < 0 || z.x >= height || z.y < 0 || z.y >= width) continue;
            bool isEnd = z.x == x2 && z.y == y2;
            if (field[z.x][z.y] != 0 && !isEnd) continue;
            int key = ((z.x * width + z.y) * 4 + d) * 4 + z.turns;
            if (known.insert(key).second) open.push(z);
        }
    }
    return false;
}

int main() {
    while (cin >> height >> width && height != 0) {
        for (int i = 0; i < height; ++i)
            for (int j = 0; j < width; ++j)
                cin >> field[i][j];
        int queries;
        cin >> queries;
        while (queries-- > 0) {
            int a, b, c, d;
            cin >> a >> b >> c >> d;
            int kind = field[a - 1][b - 1];
            if (kind != 0 && kind == field[c - 1][d - 1] && canErase(a - 1, b - 1, c - 1, d - 1))
                cout << "YES\n";
            else
                cout << "NO\n";
        }
    }
    return 0;
}
