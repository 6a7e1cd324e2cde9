// The generator of a shell stress loop: one board of up to 9×9, with 49 queries on pairs of tiles.
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

int main(int, char **argv) {
  std::mt19937 random(atoi(argv[1]));
  const int rows = 2 + random() % 8, cols = 2 + random() % 8, percent = 15 + random() % 40;
  std::vector<int> tiles;
  printf("%d %d\n", rows, cols);
  for (int cell = 0; cell < rows * cols; cell++) {
    const bool isTile = int(random() % 100) < percent || rows * cols - cell <= 2 - int(tiles.size());
    if (isTile) tiles.push_back(cell);
    printf("%d%c", isTile, cell % cols == cols - 1 ? '\n' : ' ');
  }
  puts("49");
  for (int query = 0; query < 49; query++) {
    const int first = random() % tiles.size(), second = (first + 1 + random() % (tiles.size() - 1)) % tiles.size();
    printf("%d %d %d %d\n", tiles[first] / cols + 1, tiles[first] % cols + 1, tiles[second] / cols + 1, tiles[second] % cols + 1);
  }
  puts("0 0");
}
