#include <cstdio>
#include <algorithm>
using namespace std;

const int MAXN = 1003;
int a[MAXN][MAXN];
short R[MAXN][MAXN], C[MAXN][MAXN];
int n, m;

inline int rowSum(int r, int l, int h) {
  if (l > h) swap(l, h);
  return R[r][h] - R[r][l - 1];
}

inline int colSum(int c, int l, int h) {
  if (l > h) swap(l, h);
  return C[h][c] - C[l][c];
}

bool solve(int x1, int y1, int x2, int y2) {
  if (!a[x1][y1] || a[x1][y1] != a[x2][y2]) return false;
  for (int i = 1; i <= n; i++) {
    int s = colSum(y1, x1, i) + rowSum(i, y1, y2) + colSum(y2, i, x2);
    s -= (a[i][y1] != 0) + (a[i][y2] != 0);
    if (y1 != y2 && s == 2) return true;
  }
  for (int j = 1; j <= m; j++) {
    int s = rowSum(x1, y1, j) + colSum(j, x1, x2) + rowSum(x2, j, y2);
    s -= (a[x1][j] != 0) + (a[x2][j] != 0);
    if (x1 != x2 && s == 2) return true;
  }
  return false;
}

int main() {
  while (scanf("%d %d", &n, &m) == 2 && n) {
    for (int i = 1; i <= n; i++) {
      for (int j = 1; j <= m; j++) {
        scanf("%d", &a[i][j]);
        R[i][j] = R[i][j - 1] + (a[i][j] != 0);
        C[i][j] = C[i - 1][j] + (a[i][j] != 0);
      }
    }
    int q;
    scanf("%d", &q);
    while (q--) {
      int x1, y1, x2, y2;
      scanf("%d %d %d %d", &x1, &y1, &x2, &y2);
      puts(solve(x1, y1, x2, y2) ? "YES" : "NO");
    }
  }
  return 0;
}
