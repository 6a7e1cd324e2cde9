// Fault: The target is marked by overwriting it with INT_MAX, so any reachable tile whose kind is 2147483647 passes for the target.
#include <iostream>
#include <vector>
#include <climits>
using namespace std;
const int WALL = -1, GOAL = INT_MAX;
vector<int> cell;
int W, goal;
bool shoot(int p, int step, int left) {
    int side = (step == 1 || step == -1) ? W : 1;
    for (p += step; cell[p] == 0; p += step) {
        if (left == 0) continue;
        if (left == 1 && (side == 1 ? p / W != goal / W : p % W != goal % W)) continue;
        if (shoot(p, side, left - 1) || shoot(p, -side, left - 1)) return true;
    }
    return cell[p] == GOAL;
}
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q;
    while (cin >> n >> m && n) {
        W = m + 2;
        cell.assign((n + 2) * W, WALL);
        for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) cin >> cell[i * W + j];
        for (cin >> q; q--;) {
            int a, b, c, d;
            cin >> a >> b >> c >> d;
            int s = a * W + b, kind = cell[s];
            goal = c * W + d;
            bool ok = false;
            if (kind && kind == cell[goal]) {
                cell[goal] = GOAL;
                for (int step : {1, -1, W, -W}) ok = ok || shoot(s, step, 2);
                cell[goal] = kind;
            }
            cout << (ok ? "YES\n" : "NO\n");
        }
    }
}
