// It has no marks and counts turns only at the goal, so a NO between two empty cells never ends.
#include <bits/stdc++.h>
using namespace std;
int g[1010][1010];
int main() {
    int n, m, q;
    while (cin >> n >> m && n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) cin >> g[i][j];
        for (cin >> q; q--;) {
            int x, y, ex, ey;
            cin >> x >> y >> ex >> ey;
            bool found = false;
            set<tuple<int, int, int, int>> open;
            if (g[x][y] && g[x][y] == g[ex][ey]) open.insert({-1, x, y, -1});
            while (!open.empty() && !found) {
                auto [t, cx, cy, d] = *open.begin();
                open.erase(open.begin());
                for (int i = 0; i < 4; i++) {
                    int nx = cx + (i == 0) - (i == 1), ny = cy + (i == 2) - (i == 3), nt = t + (i != d);
                    if (nx < 1 || ny < 1 || nx > n || ny > m) continue;
                    if (nx == ex && ny == ey && nt <= 2) found = true;
                    if (g[nx][ny] == 0) open.insert({nt, nx, ny, i});
                }
            }
            cout << (found ? "YES" : "NO") << endl;
        }
    }
}
