#include <iostream>
#include <algorithm>
using namespace std;

int sum[1001][1001], val[1001][1001];

// 二维前缀和：矩形内棋子个数
int area(int x1, int y1, int x2, int y2) {
    if (x1 > x2) swap(x1, x2);
    if (y1 > y2) swap(y1, y2);
    return sum[x2][y2] - sum[x1 - 1][y2] - sum[x2][y1 - 1] + sum[x1 - 1][y1 - 1];
}

int n, m, ax, ay, bx, by;

// 线段上除起点终点两个棋子外没有别的棋子
bool pass(int x1, int y1, int x2, int y2) {
    if (x1 > x2) swap(x1, x2);
    if (y1 > y2) swap(y1, y2);
    int c = area(x1, y1, x2, y2);
    if (x1 <= ax && ax <= x2 && y1 <= ay && ay <= y2) c--;
    if (x1 <= bx && bx <= x2 && y1 <= by && by <= y2) c--;
    return c == 0;
}

bool query() {
    if (val[ax][ay] == 0 || val[ax][ay] != val[bx][by]) return false;
    for (int r = min(ax, bx); r <= max(ax, bx); r++)
        if (pass(ax, ay, r, ay) && pass(r, ay, r, by) && pass(r, by, bx, by))
            return true;
    for (int c = min(ay, by); c <= max(ay, by); c++)
        if (pass(ax, ay, ax, c) && pass(ax, c, bx, c) && pass(bx, c, bx, by))
            return true;
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    while (cin >> n >> m && n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                cin >> val[i][j];
                sum[i][j] = sum[i - 1][j] + sum[i][j - 1] - sum[i - 1][j - 1] + (val[i][j] > 0);
            }
        int q;
        cin >> q;
        while (q--) {
            cin >> ax >> ay >> bx >> by;
            cout << (query() ? "YES" : "NO") << "\n";
        }
    }
    return 0;
}
