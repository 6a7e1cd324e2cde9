// A contestant's depth-first search, with a slip in its pruning.
#include <cstdio>
#include <cstring>

int n, m, board[1001][1001], goalRow, goalCol;
char fewestTurns[1001][1001][4];
const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};

bool search(int row, int col, int direction, int turns) {
  for (int next = 0; next < 4; next++) {
    const int r = row + DR[next], c = col + DC[next], t = turns + (next != direction);
    if (r < 1 || r > n || c < 1 || c > m || t > 2) continue;
    if (r == goalRow && c == goalCol) return true;
    if (t == 2 && (r != goalRow || c != goalCol)) continue;
    if (board[r][c] != 0 || t >= fewestTurns[r][c][next]) continue;
    fewestTurns[r][c][next] = t;
    if (search(r, c, next, t)) return true;
  }
  return false;
}

int main() {
  while (scanf("%d %d", &n, &m) == 2 && n > 0) {
    for (int r = 1; r <= n; r++)
      for (int c = 1; c <= m; c++) scanf("%d", &board[r][c]);
    int queries, row, col;
    for (scanf("%d", &queries); queries > 0; queries--) {
      scanf("%d %d %d %d", &row, &col, &goalRow, &goalCol);
      for (int r = 1; r <= n; r++) memset(fewestTurns[r], 3, 4 * (m + 1));
      const bool alike = board[row][col] != 0 && board[row][col] == board[goalRow][goalCol];
      puts(alike && search(row, col, -1, -1) ? "YES" : "NO");
    }
  }
}
