/* Right: tries each row and each column as the middle of the route. */
#include <stdio.h>
static int n, m, a[1001][1001], sr, sc, gr, gc;

static int open_cell(int r, int c) {
    return a[r][c] == 0 || (r == sr && c == sc) || (r == gr && c == gc);
}

static int open_box(int r1, int c1, int r2, int c2) {
    int r, c;
    if (r1 > r2 || c1 > c2) return open_box(r2, c2, r1, c1);
    for (r = r1; r <= r2; r++)
        for (c = c1; c <= c2; c++)
            if (!open_cell(r, c)) return 0;
    return 1;
}

static int linked(void) {
    int k;
    if (a[sr][sc] == 0 || a[sr][sc] != a[gr][gc]) return 0;
    for (k = 1; k <= n; k++)
        if (open_box(sr, sc, k, sc) && open_box(gr, gc, k, gc) && open_box(k, sc, k, gc)) return 1;
    for (k = 1; k <= m; k++)
        if (open_box(sr, sc, sr, k) && open_box(gr, gc, gr, k) && open_box(sr, k, gr, k)) return 1;
    return 0;
}

int main(void) {
    int r, c, q;
    while (scanf("%d %d", &n, &m) == 2 && n > 0) {
        for (r = 1; r <= n; r++)
            for (c = 1; c <= m; c++) scanf("%d", &a[r][c]);
        scanf("%d", &q);
        while (q-- > 0) {
            scanf("%d %d %d %d", &sr, &sc, &gr, &gc);
            puts(linked() ? "YES" : "NO");
        }
    }
    return 0;
}
