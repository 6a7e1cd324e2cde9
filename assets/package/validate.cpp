// Exits with 42 if standard input keeps the statement's format and bounds, and with 43 if not.
#include <cstdio>
#include <cstdlib>

#ifndef MAX_TILE
#define MAX_TILE 2147483647
#endif

int line = 1;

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

int main() {
  for (;;) {
    const int rows = number(0, 1000, ' ');
    const int cols = number(rows > 0, rows > 0 ? 999 : 0, '\n');
    if (rows == 0) break;
    for (int cell = 1; cell <= rows * cols; cell++) number(0, MAX_TILE, cell % cols == 0 ? '\n' : ' ');
    for (int queries = number(1, 49, '\n'); queries > 0; queries--) {
      number(1, rows, ' ');
      number(1, cols, ' ');
      number(1, rows, ' ');
      number(1, cols, '\n');
    }
  }
  if (getchar() != EOF) reject("text after the closing line");
  return 42;
}
