#include <iostream>
#include <vector>
#include <queue>
using namespace std;

struct Item {
	int x, y, dir, turns;
	bool operator<(const Item &o) const { return turns > o.turns; }
};

int main() {
	const int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
	int n, m;
	while (cin >> n >> m && n != 0) {
		vector<vector<int> > a(n + 1, vector<int>(m + 1));
		for (int i = 1; i <= n; i++)
			for (int j = 1; j <= m; j++) cin >> a[i][j];
		int q;
		cin >> q;
		while (q--) {
			int sx, sy, tx, ty;
			cin >> sx >> sy >> tx >> ty;
			bool ans = false;
			if (a[sx][sy] && a[sx][sy] == a[tx][ty]) {
				vector<vector<int> > low(n + 1, vector<int>(m + 1, 100));
				priority_queue<Item> pq;
				pq.push({sx, sy, -1, -1});
				while (!pq.empty() && !ans) {
					Item u = pq.top();
					pq.pop();
					for (int k = 0; k < 4; k++) {
						Item v = {u.x + dx[k], u.y + dy[k], k, u.turns + (k != u.dir)};
						if (v.x < 1 || v.y < 1 || v.x > n || v.y > m) continue;
						if (v.turns > 2) continue;
						if (v.x == tx && v.y == ty) ans = true;
						if (a[v.x][v.y] == 0 && v.turns < low[v.x][v.y]) {
							low[v.x][v.y] = v.turns;
							pq.push(v);
						}
					}
				}
			}
			cout << (ans ? "YES" : "NO") << '\n';
		}
	}
	return 0;
}
