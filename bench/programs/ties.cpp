// A right search that enters a cell again with as few turns. Compile with -DORDER='"RDLU"' or any other order.
#include <cstdio>
#include <queue>

int rows, cols, tile[1002][1002], fewest[1002][1002];
struct State {
  int row, col, heading, turns;
};

bool linked(int row, int col, int goalRow, int goalCol) {
  if (!tile[row][col] || tile[row][col] != tile[goalRow][goalCol]) return false;
  for (int r = 1; r <= rows; r++)
    for (int c = 1; c <= cols; c++) fewest[r][c] = 2;
  std::queue<State> open;
  open.push({row, col, 0, -1});
  while (!open.empty()) {
    const State from = open.front();
    open.pop();
    for (const char *heading = ORDER; *heading; heading++) {
      const int r = from.row + (*heading == 'D') - (*heading == 'U');
      const int c = from.col + (*heading == 'R') - (*heading == 'L');
      const int turns = from.turns + (*heading != from.heading);
      if (r == goalRow && c == goalCol && turns <= 2) return true;
      if (r < 1 || r > rows || c < 1 || c > cols || tile[r][c] || turns > fewest[r][c]) continue;
      fewest[r][c] = turns;
      open.push({r, c, *heading, turns});
    }
  }
  return false;
}

int main() {
  while (scanf("%d %d", &rows, &cols) == 2 && rows) {
    for (int r = 1; r <= rows; r++)
      for (int c = 1; c <= cols; c++) scanf("%d", &tile[r][c]);
    int queries, row, col, goalRow, goalCol;
    scanf("%d", &queries);
    while (queries-- && scanf("%d %d %d %d", &row, &col, &goalRow, &goalCol) == 4)
      puts(linked(row, col, goalRow, goalCol) ? "YES" : "NO");
  }
}
