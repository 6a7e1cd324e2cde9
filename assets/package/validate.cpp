// Exits with 42 if standard input keeps the statement's format and bounds, and with 43 if not.
#include <cstdio>
#include <cstdlib>

#ifndef MAX_TILE
#define MAX_TILE 2147483647
#endif
#ifndef SAME_TILE_TWICE
#define SAME_TILE_TWICE 0
#endif

int line = 1;
bool holdsTile[1000 * 999];

void reject(const char *cause) {
  fprintf(stderr, "line %d: %s\n", line, cause);
  exit(43);
}

long long number(long long lowest, long long highest, char after) {
  long long value = 0;
  int digits = 0, next;
  while ((next = getchar()) >= '0' && next <= '9') {
    if (digits++ > 0 && value == 0) reject("a leading zero");
    value = value * 10 + (next - '0');
    if (value > highest) reject("a number is too large");
  }
  if (digits == 0) reject("expected a number");
  if (value < lowest) reject("a number is too small");
  if (next != after) reject(after == ' ' ? "expected one space" : "expected the end of the line");
  if (after == '\n') line++;
  return value;
}

int cell(int rows, int cols, char after) {
  const int row = number(1, rows, ' ');
  return (row - 1) * cols + number(1, cols, after) - 1;
}

int main() {
  for (;;) {
    const int rows = number(0, 1000, ' ');
    const int cols = number(rows > 0, rows > 0 ? 999 : 0, '\n');
    if (rows == 0) break;
    for (int at = 0; at < rows * cols; at++)
      holdsTile[at] = number(0, MAX_TILE, (at + 1) % cols == 0 ? '\n' : ' ') > 0;
    for (int queries = number(1, 49, '\n'); queries > 0; queries--) {
      const int start = cell(rows, cols, ' ');
      const int goal = cell(rows, cols, '\n');
      if (start == goal && holdsTile[start] && !SAME_TILE_TWICE) {
        line--;
        reject("a query names one tile twice");
      }
    }
  }
  if (getchar() != EOF) reject("text after the closing line");
  return 42;
}
