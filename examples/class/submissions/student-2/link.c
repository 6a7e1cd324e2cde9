/* Wrong: it never looks outside the rectangle between the two tiles. */
#include <stdio.h>

int cell[1001][1001], r2, c2;

int toward(int r, int c, int across, int turns) {
  if (turns > 2 || (across ? c == c2 : r == r2)) return 0;
  if (across) c += c < c2 ? 1 : -1;
  else r += r < r2 ? 1 : -1;
  if (r == r2 && c == c2) return 1;
  return cell[r][c] == 0 && (toward(r, c, across, turns) || toward(r, c, !across, turns + 1));
}

int main(void) {
  for (int n, m, q, r1, c1; scanf("%d %d", &n, &m) == 2 && n;) {
    for (int at = 0; at < n * m; at++) scanf("%d", &cell[at / m + 1][at % m + 1]);
    for (scanf("%d", &q); q-- && scanf("%d %d %d %d", &r1, &c1, &r2, &c2);)
      puts(cell[r1][c1] && cell[r1][c1] == cell[r2][c2] && (toward(r1, c1, 0, 0) || toward(r1, c1, 1, 0)) ? "YES" : "NO");
  }
}
