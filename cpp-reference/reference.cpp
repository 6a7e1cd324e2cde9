// A right and fast solution of HDU 1175. It sweeps whole lines of empty cells outward from the
// start, one round for each turn, and never sweeps a line twice.
//
// Other rules: compile with -DTURNS=N and -DBORDER=1, or run with --turns N and --border.
// linkdiff passes its own rules in LINKDIFF_TURNS, LINKDIFF_BORDER and LINKDIFF_SAME_CELL.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

#ifndef TURNS
#define TURNS 2
#endif
#ifndef BORDER
#define BORDER 0
#endif
#ifndef SAME_CELL
#define SAME_CELL 0
#endif

int maxTurns = TURNS;
bool border = BORDER, sameCellLinks = SAME_CELL;

// The board lies inside two rings. The outer one is a wall, and so is the inner one unless the
// line may run around the board.
const int WALL = -1;
const int MOST_CELLS = 1004 * 1004;
int width;
int field[MOST_CELLS];
int sweptIn[2][MOST_CELLS];
int searches;

struct Corner {
  int cell, axis;
};
std::vector<Corner> corners;

int nextByte() {
  static char buffer[1 << 16];
  static size_t at, length;
  if (at == length) {
    at = 0;
    length = fread(buffer, 1, sizeof buffer, stdin);
    if (length == 0) return EOF;
  }
  return buffer[at++];
}

// Gives 0 at the end of the input, which then reads as the closing "0 0".
int nextNumber() {
  int byte = nextByte(), number = 0;
  while (byte != EOF && (byte < '0' || byte > '9')) byte = nextByte();
  for (; byte >= '0' && byte <= '9'; byte = nextByte()) number = number * 10 + (byte - '0');
  return number;
}

int nextCell() {
  const int row = nextNumber();
  return (row + 1) * width + nextNumber() + 1;
}

bool linked(int start, int goal) {
  if (field[start] == 0 || field[start] != field[goal]) return false;
  if (start == goal) return sameCellLinks;
  searches++;
  corners.assign({{start, 0}, {start, 1}});
  size_t at = 0;
  for (int turnsLeft = maxTurns; turnsLeft >= 0; turnsLeft--) {
    for (const size_t end = corners.size(); at < end; at++) {
      const int origin = corners[at].cell, axis = corners[at].axis;
      if (sweptIn[axis][origin] == searches) continue;
      sweptIn[axis][origin] = searches;
      // The last turn is only worth making here, on the goal's own column or row.
      const int levelWithGoal =
          axis == 0 ? origin + goal % width - origin % width : goal - goal % width + origin % width;
      for (int sign = -1; sign <= 1; sign += 2) {
        const int stride = sign * (axis == 0 ? 1 : width);
        int cell = origin + stride;
        for (; field[cell] == 0; cell += stride) {
          sweptIn[axis][cell] = searches;
          if (turnsLeft > 1 || (turnsLeft == 1 && cell == levelWithGoal)) corners.push_back({cell, 1 - axis});
        }
        if (cell == goal) return true;
      }
    }
  }
  return false;
}

void readBoard(int rows, int cols) {
  width = cols + 4;
  for (int row = 0; row < rows + 4; row++) {
    for (int col = 0; col < width; col++) {
      const bool onBoard = row >= 2 && row < rows + 2 && col >= 2 && col < cols + 2;
      const bool inRing = row >= 1 && row < rows + 3 && col >= 1 && col < cols + 3;
      field[row * width + col] = onBoard ? nextNumber() : border && inRing ? 0 : WALL;
    }
  }
}

void readRules(int argc, char **argv) {
  if (const char *value = getenv("LINKDIFF_TURNS")) maxTurns = atoi(value);
  if (const char *value = getenv("LINKDIFF_BORDER")) border = atoi(value) != 0;
  if (const char *value = getenv("LINKDIFF_SAME_CELL")) sameCellLinks = strcmp(value, "yes") == 0;
  for (int at = 1; at < argc; at++) {
    if (strcmp(argv[at], "--border") == 0) border = true;
    if (strcmp(argv[at], "--turns") == 0 && at + 1 < argc) maxTurns = atoi(argv[++at]);
  }
}

int main(int argc, char **argv) {
  readRules(argc, argv);
  for (;;) {
    const int rows = nextNumber(), cols = nextNumber();
    if (rows == 0 && cols == 0) return 0;
    readBoard(rows, cols);
    for (int queries = nextNumber(); queries > 0; queries--) {
      const int start = nextCell();
      fputs(linked(start, nextCell()) ? "YES\n" : "NO\n", stdout);
    }
  }
}
