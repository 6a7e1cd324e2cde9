// Behaves as the second post's first program, fault included: the first route to reach a cell
// marks it, and shuts out a later route with fewer turns.
#include <cstdio>
#include <cstring>
#include <queue>

const int SIDE = 1010;
// R D U L
const int ROW_STEP[4] = {0, 1, -1, 0};
const int COL_STEP[4] = {1, 0, 0, -1};

struct Entry {
  int row, col, direction, turns;
};

int rows, cols;
int board[SIDE][SIDE];
int marked[SIDE][SIDE];

bool linked(int startRow, int startCol, int goalRow, int goalCol) {
  if (board[startRow][startCol] == 0 || board[startRow][startCol] != board[goalRow][goalCol]) return false;
  memset(marked, 0, sizeof marked);
  std::queue<Entry> queue;
  queue.push({startRow, startCol, -1, -1});
  while (!queue.empty()) {
    const Entry entry = queue.front();
    queue.pop();
    if (entry.row == goalRow && entry.col == goalCol && entry.turns <= 2) return true;
    if (entry.turns == 3) continue;
    for (int direction = 0; direction < 4; direction++) {
      const int row = entry.row + ROW_STEP[direction];
      const int col = entry.col + COL_STEP[direction];
      const int turns = entry.turns + (direction != entry.direction);
      if (row < 1 || row > rows || col < 1 || col > cols) continue;
      const bool isGoal = row == goalRow && col == goalCol;
      if (board[row][col] != 0 && !isGoal) continue;
      if (marked[row][col]) continue;
      marked[row][col] = 1;
      queue.push({row, col, direction, turns});
    }
  }
  return false;
}

int main() {
  // Only "0 0" ends this loop: the end of the input does not.
  for (;;) {
    scanf("%d %d", &rows, &cols);
    if (rows == 0 && cols == 0) return 0;
    for (int row = 1; row <= rows; row++) {
      for (int col = 1; col <= cols; col++) scanf("%d", &board[row][col]);
    }
    int queries = 0, r1 = 0, c1 = 0, r2 = 0, c2 = 0;
    scanf("%d", &queries);
    while (queries-- > 0) {
      scanf("%d %d %d %d", &r1, &c1, &r2, &c2);
      puts(linked(r1, c1, r2, c2) ? "YES" : "NO");
    }
  }
}
