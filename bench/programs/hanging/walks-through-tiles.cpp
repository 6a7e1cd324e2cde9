// Wrong on 3 cells, as it never looks at the tiles in its way, and it walks every path before it answers.
#include <cstdio>
#include <algorithm>
int rows, cols, tile[1001][1001], used[1001][1001], r2, c2;
int fewest(int r, int c, int way) {
    if (r == r2 && c == c2) return 0;
    int best = 1000;
    used[r][c] = 1;
    for (int to = 0; to < 4; to++) {
        int nr = r + (to == 0) - (to == 2), nc = c + (to == 1) - (to == 3);
        if (nr >= 1 && nc >= 1 && nr <= rows && nc <= cols && !used[nr][nc])
            best = std::min(best, fewest(nr, nc, to) + (to != way));
    }
    used[r][c] = 0;
    return best;
}
int main() {
    while (scanf("%d %d", &rows, &cols) == 2 && rows) {
        for (int cell = 0; cell < rows * cols; cell++) scanf("%d", &tile[cell / cols + 1][cell % cols + 1]);
        int q, r1, c1;
        for (scanf("%d", &q); q--;) {
            scanf("%d %d %d %d", &r1, &c1, &r2, &c2);
            puts(tile[r1][c1] && tile[r1][c1] == tile[r2][c2] && fewest(r1, c1, -1) <= 3 ? "YES" : "NO");
        }
    }
}
