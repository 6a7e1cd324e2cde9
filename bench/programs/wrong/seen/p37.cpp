#include <iostream>
#include <cstring>
using namespace std;

int n, m, goalX, goalY;
int a[1010][1010];
bool on[1010][1010];
const int way[4][2] = {{0,-1}, {-1,0}, {0,1}, {1,0}};

bool dfs(int x, int y, int from, int times) {
	if (times > 2) return false;
	if (x == goalX && y == goalY) return true;
	if (from != -1 && a[x][y]) return false;
	if (times == 2 && (x - goalX) * (y - goalY) != 0) return false;
	for (int i = 0; i < 4; i++) {
		int u = x + way[i][0];
		int v = y + way[i][1];
		if (u >= 1 && u <= n && v >= 1 && v <= m && !on[u][v]) {
			on[u][v] = true;
			if (dfs(u, v, i, from == -1 || from == i ? times : times + 1))
				return true;
			on[u][v] = false;
		}
	}
	return false;
}

int main() {
	while (cin >> n >> m) {
		if (n == 0 && m == 0) break;
		memset(on, 0, sizeof(on));
		for (int i = 1; i <= n; i++) {
			for (int j = 1; j <= m; j++) {
				cin >> a[i][j];
			}
		}
		int q;
		cin >> q;
		for (int i = 1; i <= q; i++) {
			int x, y;
			cin >> x >> y >> goalX >> goalY;
			if (a[x][y] != a[goalX][goalY] || !a[x][y]) cout << "NO" << endl;
			else if (dfs(x, y, -1, 0)) cout << "YES" << endl;
			else cout << "NO" << endl;
		}
	}
	return 0;
}
