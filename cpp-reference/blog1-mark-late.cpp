// Behaves as the first post's first program, faults included: it marks a cell on leaving it,
// is very slow on open boards, and reads each cell as one character.
#include <cstdio>
#include <cstring>
#include <queue>

const int SIDE = 1010;
// D L R U
const int ROW_STEP[4] = {1, 0, 0, -1};
const int COL_STEP[4] = {0, -1, 1, 0};

struct Entry {
  int row, col, direction, turns;
};

int rows, cols;
char board[SIDE][SIDE];
int marked[SIDE][SIDE];

bool linked(int startRow, int startCol, int goalRow, int goalCol) {
  if (board[startRow][startCol] == '0' || board[startRow][startCol] != board[goalRow][goalCol]) return false;
  memset(marked, 0, sizeof marked);
  marked[startRow][startCol] = 1;
  std::queue<Entry> queue;
  queue.push({startRow, startCol, -1, -1});
  while (!queue.empty()) {
    const Entry entry = queue.front();
    queue.pop();
    if (entry.row == goalRow && entry.col == goalCol && entry.turns <= 2) return true;
    for (int direction = 0; direction < 4; direction++) {
      const int row = entry.row + ROW_STEP[direction];
      const int col = entry.col + COL_STEP[direction];
      const int turns = entry.turns + (direction != entry.direction);
      if (row < 1 || row > rows || col < 1 || col > cols) continue;
      const bool isGoal = row == goalRow && col == goalCol;
      if (board[row][col] != '0' && !isGoal) continue;
      if (marked[row][col] || turns > 2) continue;
      marked[entry.row][entry.col] = 1;
      queue.push({row, col, direction, turns});
    }
  }
  return false;
}

// Once the reading is out of step, any number can turn up as a size or a coordinate.
bool fits(int number) { return number >= 0 && number < SIDE; }

int main() {
  while (scanf("%d %d", &rows, &cols) == 2 && (rows != 0 || cols != 0)) {
    if (!fits(rows) || !fits(cols)) return 1;
    for (int row = 1; row <= rows; row++) {
      for (int col = 1; col <= cols; col++) {
        if (scanf(" %c", &board[row][col]) != 1) return 0;
      }
    }
    int queries, r1, c1, r2, c2;
    if (scanf("%d", &queries) != 1) return 0;
    while (queries-- > 0 && scanf("%d %d %d %d", &r1, &c1, &r2, &c2) == 4) {
      if (!fits(r1) || !fits(c1) || !fits(r2) || !fits(c2)) return 1;
      puts(linked(r1, c1, r2, c2) ? "YES" : "NO");
    }
  }
  return 0;
}
