#include <iostream>
using namespace std;

const int N = 1010;
int g[N][N];
int n, m, q;
int ax, ay, bx, by;
int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};

// walk straight along d; rest = turns still available
bool walk(int x, int y, int d, int rest) {
  while (true) {
    x += dx[d], y += dy[d];
    if (x < 0 || x > n || y < 0 || y > m) return false;
    if (x == bx && y == by) return true;
    if (g[x][y]) return false;
    if (rest == 0) continue;
    if (rest == 1 && x != bx && y != by) continue;
    for (int i = 0; i < 4; i ++ ) {
      if (i / 2 == d / 2) continue;
      if (walk(x, y, i, rest - 1)) return true;
    }
  }
}

bool judge() {
  if (g[ax][ay] == 0 || g[bx][by] == 0) return false;
  if (g[ax][ay] != g[bx][by]) return false;
  for (int i = 0; i < 4; i ++ )
    if (walk(ax, ay, i, 2))
      return true;
  return false;
}

int main() {
  ios::sync_with_stdio(false);
  cin.tie(0);

  while (cin >> n >> m) {
    if (n == 0 && m == 0) break;

    for (int i = 1; i <= n; i ++ )
      for (int j = 1; j <= m; j ++ )
        cin >> g[i][j];

    cin >> q;
    while (q -- ) {
      cin >> ax >> ay >> bx >> by;
      if (judge()) cout << "YES\n";
      else cout << "NO\n";
    }
  }

  return 0;
}
